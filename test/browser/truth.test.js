// No screen claims what it does not know.
import { expect, test } from "vitest";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));

/** A page for Ada, who has won today's Tiles and has a group. */
async function ada() {
  const player = await server.player().named("Ada");
  const game = await player.win(DAILY, 2);
  const group = await player.ok("POST", "/groups", { name: "Family" });
  const { secret } = await player.ok("POST", "/recovery/link", {});
  const { challenge } = await player.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  const free = await player.guess(await player.start({ game: "tiles" }), "cares");
  const set = await player.ok("POST", "/sets", {
    title: "Week 1",
    game: "tiles",
    words: [{ word: "cat", hint: "a pet" }],
  });
  const { pupil } = await player.ok("POST", "/sets/join", { code: set.code, name: "Ana" });
  const page = await profile(server);
  await page.become(player);
  await page.addInitScript((seat) => sessionStorage.setItem("mystery-word:seat", seat), `${set.code}:${pupil}`);
  return { page, player, game, group, secret, challenge, free, set };
}

const SCREENS = {
  daily: [() => "/", "Solved in 2 tries"],
  home: [() => "/home", "Hello, Ada"],
  "free play": [() => "/free", "Your best today goes on"],
  "a new game": [() => "/new/tiles", /free play/i],
  "a free game": [({ free }) => `/game/tiles/${free.id}`, "5 tries left"],
  "a challenge": [({ challenge }) => `/challenge/tiles/${challenge}`, "6 tries left"],
  "a challenge's sender": [({ challenge }) => `/challenge/tiles/${challenge}`, "You made this"],
  sets: [() => "/sets", "Challenge: crane"],
  "a set's code": [({ set }) => `/sets/${set.id}/code`, "and type the code"],
  "a set's results": [({ set }) => `/sets/${set.id}`, "1 player"],
  "joining a set": [({ set }) => `/s/${set.code}`, "Carry on as Ana"],
  "a pupil's words": [({ set }) => `/s/${set.code}/words`, "Play word 1 of 1"],
  "a set's word": [({ set }) => `/s/${set.code}/1`, "a pet"],
  review: [({ game }) => `/review/${game.id}`, "mattered most"],
  leaderboard: [() => "/leaderboard", "You scored 2 tries"],
  ladder: [() => "/leaderboard?board=ladder", "No named player has points"],
  "the ladder game": [() => "/ladder/tiles", "Your first guess makes this"],
  "a past day": [() => "/daily/tiles/2026-04-01", "Archive #91"],
  stats: [() => "/stats", "100%"],
  archive: [() => "/archive", "ranked"],
  groups: [() => "/groups", "1 member"],
  group: [({ group }) => `/groups/${group.id}`, "The last seven days"],
  invitation: [({ group }) => `/join#${group.invite}`, "Open the group"],
  you: [() => "/you", /^Your name$/],
  recovery: [({ secret }) => `/recover#${secret}`, "already this player"],
};

test.each(Object.keys(SCREENS))("%s recovers by itself when each of its requests fails once", async (screen) => {
  const [pathOf, text] = SCREENS[screen];
  const { page, ...things } = await ada();
  const failed = new Set();
  await page.route("**/api/**", (route) => {
    const request = route.request().url() + route.request().postData();
    if (failed.has(request)) return route.continue();
    failed.add(request);
    return route.abort();
  });
  await page.goto(pathOf(things));
  await page.locator("main").getByText(text).first().waitFor();
  // A lesson hides the tabs.
  for (const text of ["Daily Hangman, not played", "Daily Tiles, won"])
    await page.locator(".tabs a", { hasText: text }).waitFor({ state: "attached" });
  await expect.poll(async () => (await page.getByRole("alert").allTextContents()).join("")).toBe("");
  expect(failed.size).toBeGreaterThan(0);
});

test("until the player is known, no daily is called not played; then free play is ranked", async () => {
  const { page } = await ada();
  await page.route("**/api/me/today*", (route) => route.abort());
  await page.goto("/home");
  await page.sees("No connection");
  expect(await page.getByText("not played").count()).toBe(0);
  await page.unrouteAll();
  await page.link("Free play").click();
  await page.link("Play Tiles").click();
  await page.sees("Ranked free play");
});

test("statuses, a game and a group are fresh on return, or say that they may not be", async () => {
  const { page, player, group } = await ada();
  await page.open("/daily/hangman");
  await player.resign(await player.start({ game: "hangman", day: TODAY }));
  await player.resign(await player.start({ game: "tiles", evil: true, day: TODAY }));
  await comeBack(page);
  await page.sees("You gave up");
  await page.link("Daily Tiles , won").click();
  await page.getByRole("switch", { name: "Evil Tiles, lost" }).waitFor();

  await page.goto(`/groups/${group.id}`);
  await page.sees("Members");
  await (await server.player().named("Bob")).ok("POST", "/groups/join", { invite: group.invite });
  await comeBack(page);
  await page.button("Remove Bob").waitFor();
  await page.route("**/api/groups/**", (route) => route.abort());
  await comeBack(page);
  await page.sees("may be out of date");
  expect(await page.button("Remove Bob").count()).toBe(1);
});

test("a win's place says when it could not be fetched, and then arrives", async () => {
  const { page } = await ada();
  await page.route("**/api/leaderboard*", (route) => route.abort());
  await page.open();
  await page.sees("Your place could not be fetched");
  await page.unrouteAll();
  await page.sees("1-day streak");
  await page.button("Not checked").click();
  expect(await page.getByText("no seal to check").isVisible()).toBe(true);
});

test("after midnight the old game can be finished, and its result offers today's; a week on, time has run out", async () => {
  const own = await ownServer();
  const page = await profile(own);
  async function moveTo(now) {
    await own.control({ now });
    await page.clock.setFixedTime(now);
    await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  }
  await page.open("/daily/hangman");
  await page.locator(".word").waitFor();
  await page.keyboard.type("e");
  await page.getByRole("button", { name: /^E, (correct|absent)/ }).waitFor();
  await page.open();
  const answer = await page.answer();
  await page.enter("cares");
  await page.sees("5 tries left");

  await moveTo("2026-12-26T00:01:00Z");
  await page.getByRole("link", { name: "Daily Tiles" }).click();
  await page.sees("Daily #360");
  await page.link("Finish your puzzle of 25 December").click();
  await page.sees("5 tries left");
  await page.enter(answer);
  await page.link("Next: today's Tiles").waitFor();
  expect(await page.getByRole("timer").count()).toBe(0);

  await moveTo("2027-01-05T12:00:00Z");
  await page.open(`/daily/hangman/${TODAY}`);
  expect(await page.standing()).toBe("Time ran out");
});

test("after a deletion on another device, this one starts afresh and marks a new archive win", async () => {
  const page = await profile(server);
  const path = "/daily/tiles/2026-04-01";
  await page.open(path);
  await page.enter("cares");
  await page.sees("5 tries left");
  await (await page.asPlayer()).ok("DELETE", "/me");
  await comeBack(page);
  await page.sees("6 tries left");
  await page.enter(await page.answer());
  await page.sees("Solved in 1 try");
  await server.control();
  await page.goto("/archive?month=2026-04");
  expect(await page.getByRole("link", { name: /^1 April/ }).getAttribute("aria-label")).toBe("1 April, won");
});

test("a download while D1 is down gives a message", async () => {
  const { page } = await ada();
  await page.goto("/you");
  await page.setExtraHTTPHeaders({ "x-faults": JSON.stringify({ d1: ["down"] }) });
  await page.button("Download").click();
  await expect.poll(() => page.locator(".actions [role=alert]").textContent()).toContain("not answering");
});

test("the name field waits for the name, so that it is never wrongly blank", async () => {
  const { page } = await ada();
  const release = await hold(page, "**/api/me/today*");
  await page.goto("/you");
  await page.button("Download").waitFor();
  expect(await page.getByRole("textbox", { name: "Your name" }).count()).toBe(0);
  release();
  expect(await page.getByRole("textbox", { name: "Your name" }).inputValue()).toBe("Ada");
});

test("Any names its lengths, Stats gives the real rule, and a game with no guess has no review", async () => {
  const { page, player } = await ada();
  const { id } = await player.resign(await player.start({ game: "hangman", day: TODAY }));
  for (const [path, text] of [
    ["/free?mode=hangman", "deals a word of 6 to 10 letters"],
    ["/free?mode=hangman&difficulty=easy", "deals a word of 4 to 6 letters"],
    ["/stats", "while its date is still today somewhere"],
    [`/review/${id}`, "no guess to review"],
  ]) {
    await page.goto(path);
    await expect.poll(() => page.locator("main").textContent()).toContain(text);
  }
});
