// What index.html does before the app runs.
import { expect, test } from "vitest";
import { sharedServer } from "../support/fixtures";
import { hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const GERMAN = { firstVisit: true, locale: "de", language: "de" };
const CATALOGUE = "**/assets/messages-*.js";

test.each([
  ["catalogue", CATALOGUE],
  ["code", /assets\/(?!messages-).*\.js/],
])("a page whose %s cannot be fetched says so in its language, and can be tried again", async (_, files) => {
  const page = await profile(server, GERMAN);
  await page.route(files, (route) => route.abort());
  await page.goto("/");
  await page.sees("This could not be fetched");
  await page.unrouteAll();
  await page.button("Try again").click();
  await page.button("Skip").waitFor();
  expect(await page.getByText("Skip").count()).toBe(0);
});

test("the code does not wait for the catalogue, and no other language's is fetched", async () => {
  const page = await profile(server, GERMAN);
  const scripts = [];
  page.on("request", (request) =>
    scripts.push(...(/(?<=assets\/)(index|messages-\w+)(?=-.*js)/.exec(request.url())?.slice(1) ?? [])),
  );
  const release = await hold(page, CATALOGUE);
  await page.goto("/", { waitUntil: "commit" });
  await expect.poll(() => scripts.toSorted()).toEqual(["index", "messages-de"]);
  release();
  await page.button("Skip").waitFor();
  expect(scripts).toHaveLength(2);
});
