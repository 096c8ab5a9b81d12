import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedBrowser } from "../browser/fixtures";
import { PHONE } from "../support/browser";
import { ownServer } from "../support/fixtures";
import { ROOT } from "../support/server";
import { copyProject, succeed } from "./support";

const SITE_NAME = `Ms O'Toole's "<b>Word</b>" Club $& Sons \\ of Upper Woolloomooloo`;

const profile = sharedBrowser();

test("SITE_NAME renames the page, whatever is in it, and changes no stored key", { timeout: 900_000 }, async () => {
  const cwd = copyProject();
  const dist = join(cwd, "dist");
  // With the last build in place, only the name says that another is needed.
  cpSync(join(ROOT, "dist"), dist, { recursive: true });
  await succeed("npx", ["tsx", "cli/bundle-if-stale.ts"], { cwd, env: { SITE_NAME } });

  const page = await profile(await ownServer({ dist }), { ...PHONE, viewport: { width: 320, height: 568 } });
  await page.open();
  const named = await page.evaluate(async () => {
    const html = new DOMParser().parseFromString(await (await fetch("/")).text(), "text/html");
    const { name } = await (await fetch("/manifest.webmanifest")).json();
    const preview = html.querySelector("[property='og:title']").content;
    return [html.title, preview, name, document.title.split(" · ").at(-1)];
  });
  expect(named).toEqual(Array(4).fill(SITE_NAME));
  expect(await page.link(SITE_NAME).textContent()).toBe(SITE_NAME.replace("O", ""));
  const [bar, home] = [await page.locator("header .bar").boundingBox(), await page.link("Home").boundingBox()];
  expect([bar.height, home.x + home.width <= 320]).toEqual([46, true]);

  await page.enter(await page.answer());
  await page.button("Share").click();
  await expect.poll(page.clipboard).toContain(`${SITE_NAME} Tiles #359 1/6`);
});
