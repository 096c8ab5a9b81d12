import { join } from "node:path";
import { expect, test } from "vitest";
import { compile, faultOf, readCatalogue, translationOf, wordingOf } from "../../cli/text/catalogue";
import { scan } from "../../cli/text/find";
import { callCatalogue, pageCatalogue } from "../../cli/text/plugin";
import { ROOT } from "../support/server";

const usesOf = (code) => scan("web/sample.ts", code).uses;

test("a message with no translation is built in English, and fails the check", () => {
  const [use] = usesOf('t("Nobody has translated {this}", { this: 1 })');
  const catalogue = readCatalogue("de");
  expect(wordingOf(catalogue, use)).toBe("Nobody has translated {this}");
  expect(pageCatalogue("de", [use])).toBe(compile("de", { 0: use.source }));
  expect(faultOf("de", translationOf(catalogue, use), use)).toBe("is missing");
});

test("each call reaches its own message, with a context or inside another", () => {
  const code = '[t("Hard"), t("Hard", { context: "difficulty" }), t("{mode} mode", { mode: t("Hard") })]';
  const built = callCatalogue(usesOf(code).slice(0, 3)).transform.handler(code, join(ROOT, "web/a.ts"));
  expect(built).toBe("[MESSAGES[0](), MESSAGES[1](), MESSAGES[2]({ mode: MESSAGES[0]() })]");
});
