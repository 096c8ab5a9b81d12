import { expect, test } from "vitest";
import { challengePath, PHONE } from "../support/browser";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { NOON, TODAY } from "../support/server";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const controlsOn = (page) =>
  page.getByRole("dialog").locator("a, button, input, textarea, select, summary").filter({ visible: true }).count();

async function giveUp(page) {
  await page.button("Give up").click();
  await page.getByRole("button", { name: /^Show the word/ }).click();
}

test("a daily ends with the streak, today's bar, the group and one Next, in seven controls or fewer", async () => {
  const own = await ownServer();
  const [ada, bob, cat] = await Promise.all(["Ada", "Bob", "Cat"].map((name) => own.player().named(name)));
  await own.control({ now: "2026-12-24T12:00:00Z" });
  await ada.win({ game: "tiles", day: "2026-12-24" }, 4);
  await own.control({ now: NOON });
  await ada.ok("POST", "/groups", { name: "Abuelos", language: "es" });
  const { id, invite } = await ada.ok("POST", "/groups", { name: "Family" });
  for (const friend of [bob, cat]) await friend.ok("POST", "/groups/join", { invite });
  await bob.resign(await bob.start(DAILY));
  await ada.win({ game: "hangman", day: TODAY });
  const page = await profile(own, PHONE);
  await page.become(ada);
  await page.open();
  for (const word of ["cares", await page.answer()]) await page.enter(word);

  await page.sees("2-day streak");
  expect(await page.locator(".distribution td").allTextContents()).toEqual(["0", "1 · today", "0", "1", "0", "0"]);
  await page.sees("Family 2 of 3 finished");
  expect(await page.locator(".friends li").allTextContents()).toEqual(["You 2", "Bob X"]);
  expect(await page.link("Open the group").getAttribute("href")).toBe(`/groups/${id}?mode=tiles`);
  expect(await page.locator(".next").allTextContents()).toEqual(["Next: today's Quartet"]);
  expect(await controlsOn(page)).toBe(6);
  expect(await page.getByText("The word matches").isVisible()).toBe(false);
  await page.button("Fair play checked").click();
  await page.sees("The word matches");
  expect(await page.getByText("Have a streak in another game?").count()).toBe(0);

  async function resultOf(friend) {
    const theirs = await profile(own, PHONE);
    await theirs.become(friend);
    await theirs.open();
    await theirs.button("See result").click();
    return theirs;
  }
  await cat.win(DAILY);
  await (await resultOf(cat)).sees("Have a streak in another game? Bring it over in Stats.");
  const lost = await resultOf(bob);
  await lost.sees("A win starts your streak");
  expect(await lost.locator(".distribution").count()).toBe(0);
});

test.each([
  ["tiles", null, 7],
  ["tiles", "Ana", 7],
  ["quartet", null, 6],
])("Spanish %s, for a player named %s, ends with %i controls", async (game, name, count) => {
  const player = name ? await server.player().named(name) : server.player();
  await player.resign(await player.guess(await player.start({ game, day: TODAY, language: "es" }), "casas"));
  const page = await profile(server, PHONE);
  await page.become(player);
  await page.open(`/daily/${game}?language=es`);
  await page.button("See result").click();
  await page.sees(name ? "Leaderboard" : "Add your name");
  await page.sees("A win starts your streak");
  expect(await controlsOn(page)).toBe(count);
});

test("on a desktop the result is beside the board, and one who loses a challenge is asked for a name", async () => {
  const page = await profile(server);
  await page.open(await challengePath(server, "tiles", "crane"));
  await giveUp(page);
  await page.button("Tell the sender your name").waitFor();
  const [board, result] = await Promise.all([".stage", ".result"].map((part) => page.locator(part).boundingBox()));
  expect([result.x >= board.x + board.width, await page.getByRole("dialog").count()]).toEqual([true, 0]);
  await page.button("Tell the sender your name").click();
  await page.field("Your name, for the sender").fill("Lou");
  await page.button("Save").click();
  await page.sees("Saved. You are Lou.");
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("Play again is in the language just chosen, or else in the one that the game's address asked for", async () => {
  const page = await profile(server);
  await page.open("/new/tiles?language=fr");
  await giveUp(page);
  expect(await page.link("Play again").getAttribute("href")).toBe("/new/tiles?language=fr");
  await page.button("Language").click();
  await page.button("Deutsch").click();
  await page.locator("html[lang=de] .next").click();
  await page.locator(".key", { hasText: "ü" }).waitFor();
});

test.each([
  ["/new/tiles?length=8&limit=12", { width: 320, height: 568 }],
  ["/new/quartet", { width: 195, height: 375 }],
])("%s scrolls, with its keys in reach, rather than shrink", async (path, viewport) => {
  const page = await profile(server, { viewport });
  await page.open(path);
  const boxOf = (part) => page.locator(part).last().boundingBox();
  await page.evaluate(() => scrollTo(0, 40));
  const stuck = await boxOf(".deck");
  expect(stuck.y + stuck.height).toBeCloseTo(viewport.height, 0);
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const [row, keys] = [await boxOf(".stage .row"), await boxOf(".deck")];
  expect(row.y + row.height).toBeLessThanOrEqual(keys.y);
});
