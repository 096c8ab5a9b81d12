import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { DAILY, sharedServer } from "../support/fixtures";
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

test("Home has 15 controls at its fullest, tells how each daily stands, and the header leads to Stats", async () => {
  const player = await server.player().named("Ada");
  await player.win(DAILY, 3);
  await player.resign(await player.start({ ...DAILY, game: "hangman", evil: true }));
  const page = await profile(server);
  await page.become(player);
  await page.goto("/home");
  await page.button("Share my day").waitFor();
  expect(await page.locator("main").locator("a, button, input, select, textarea, summary").count()).toBe(15);
  await expect
    .poll(async () =>
      (await page.locator(".dailies a").allTextContents()).map((text) => text.replace(/ +/g, " ").trim()),
    )
    .toEqual(["Tiles won 3/6 Evil Tiles · not played", "Hangman not played Evil Hangman · lost", "Quartet not played"]);
  await page.link("Settings, your name and data").click();
  for (const name of ["Your name and data", "Credits"]) await page.link(name).waitFor();
  await page.link("Stats").click();
  await expect.poll(() => pathOf(page)).toBe("/stats");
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

test("every game plays without fetching more code, and a letter is not played on a board that has not come", async () => {
  const page = await profile(server);
  await page.open();
  await page.route("**/assets/*.js", (route) => route.abort());
  const [sent, release] = [guessesSent(page), await hold(page, "**/api/games")];
  await page.getByRole("link", { name: "Daily Hangman" }).click();
  await page.sees("Opening the case");
  await page.keyboard.type("e");
  await page.sees("still loading");
  release();
  await page.sees("8 misses left");
  expect(sent).toEqual([]);
});

test("a link to the screen on show adds no step to the history", async () => {
  const page = await profile(server);
  await page.open();
  await page.link("Help").click();
  await page.sees("The same puzzles for everyone");
  await page.link("Help").click();
  await page.goBack();
  await expect.poll(page.standing).toBe("6 tries left");
});

test("an escape in an address cannot lead a screen to another route of the API", async () => {
  const page = await profile(server);
  await page.goto("/sets/..%2Fme%3F");
  await expect.poll(() => page.title()).toBe("Not found · Mystery Word");
});

test("a screen that throws says so, and the rest of the page still works", async () => {
  const page = await profile(server);
  await page.route("**/api/groups", (route) => route.fulfill({ json: { groups: null } }));
  await page.goto("/groups");
  await page.sees("This screen could not be shown.");
  await page.link("Help").click();
  await page.sees("The same puzzles for everyone");
  await page.goBack();
  await page.sees("This screen could not be shown.");
  await page.unrouteAll();
  await page.button("Try again").click();
  await expect.poll(() => page.title()).toBe("Groups · Mystery Word");
});
