import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { guessesSent, hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const pathOf = (page) => new URL(page.url()).pathname;

test("the Evil switch leads between a game's dailies, and tells how the evil one stands", async () => {
  const page = await profile(server);
  await page.open("/daily/hangman");
  await page.getByRole("switch", { name: "Evil Hangman, not played", checked: false }).click();
  await page.sees("words fit");
  await page.keyboard.type("e");
  await page.getByRole("switch", { name: "Evil Hangman, in progress", checked: true }).waitFor();
  const tab = page.link("Daily Hangman , not played");
  expect([pathOf(page), await tab.getAttribute("aria-current")]).toEqual(["/daily/evil-hangman", "true"]);
  await page.getByRole("switch").click();
  await expect.poll(() => pathOf(page)).toBe("/daily/hangman");
});

test("on other screens, Evil stays on from game to game", async () => {
  const page = await profile(server);
  await page.goto("/leaderboard");
  await page.getByRole("switch", { name: "Evil Tiles" }).click();
  await page.getByRole("radio", { name: "Hangman" }).check();
  await page.sees("Fewest misses first");
  expect(new URL(page.url()).search).toBe("?mode=evil-hangman");
});

test("at 320 px the German header keeps to its two rows", async () => {
  const page = await profile(server, {
    ...PHONE,
    viewport: { width: 320, height: 568 },
    firstVisit: true,
    locale: "de",
  });
  await page.goto("/rules");
  await page.sees("Galgenraten");
  expect(await page.locator("header").evaluate(({ scrollWidth, scrollHeight }) => [scrollWidth, scrollHeight])).toEqual(
    [320, 90],
  );
});

test("a game takes no key until its code has come, and none of that is loaded at /", async () => {
  const page = await profile(server);
  const scripts = [];
  page.on("request", (request) => request.url().endsWith(".js") && scripts.push(request.url()));
  await page.open();
  expect(scripts).toHaveLength(1);
  const [sent, release] = [guessesSent(page), await hold(page, "**/assets/*.js")];
  await page.getByRole("link", { name: "Daily Hangman" }).click();
  await expect.poll(async () => (await page.latestSave()).path).toContain("hangman");
  await page.keyboard.type("e");
  await page.sees("still loading");
  release();
  await page.sees("8 misses left");
  expect(sent).toEqual([]);
});
