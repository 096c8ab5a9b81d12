import { expect, test } from "vitest";
import { numbersTo } from "../support/crowds";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { NOON, TODAY } from "../support/server";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
const texts = (page, selector) => () => page.locator(selector).allTextContents();

async function setClocks(site, page, now) {
  await site.control({ now });
  await page.clock.setFixedTime(now);
}

async function device(site, player) {
  const page = await profile(site);
  await page.become(player);
  return page;
}

test("the ladder game asks for a name, is never unranked, carries on elsewhere and earns its points once", async () => {
  const page = await profile(server);
  await page.goto("/home");
  await page.getByRole("link", { name: "today's ladder game" }).click();
  await page.link("Today's ladder game not played").click();
  await page.route("**/api/games", (route) =>
    route.continue({ headers: { ...route.request().headers(), "x-faults": '{"d1":["down"]}' } }),
  );
  await page.getByLabel("Add your name to join").fill("Ada");
  await page.button("Save").dblclick();
  await page.sees("not answering");
  await page.unrouteAll();
  await page.sees("Your first guess makes this today's ladder game.");
  await page.enter("cares");
  await page.sees(/^Today's ladder game$/);

  const phone = await device(server, await page.asPlayer());
  await phone.goto("/free");
  await phone.link("Today's ladder game in progress").click();
  await phone.sees("5 tries left");
  await phone.enter(await phone.answer());
  await phone.sees("This game earned 5 points");
  await phone.link("See the ladder").click();
  await phone.getByRole("row", { name: "1 Ada you 5" }).waitFor();
  await phone.open("/new/tiles");
  await phone.sees("Not a ladder game");
  await page.goto("/ladder/tiles");
  await page.sees("Solved in 2 tries");
  expect((await (await page.asPlayer()).get("/ladder")).you).toMatchObject({ points: 5, days: 1 });
});

test("the daily board leads with the share beaten, counts perfect wins apart, and flatters no loser", async () => {
  const own = await ownServer();
  const [ada, cheat, teller, loser] = await Promise.all(
    ["Ada", "Cheat", "Bob", "Lou"].map((name) => own.player().named(name)),
  );
  await cheat.win(DAILY, 1);
  await own.player().win(DAILY, 2);
  await ada.win(DAILY, 3);
  const spoiler = `It is ${(await teller.win(DAILY, 4)).answer}`;
  await teller.named(spoiler);
  const page = await device(own, loser);
  await page.goto("/leaderboard");
  await page.button("Show the names").waitFor();
  expect(await texts(page, ".ranks tbody tr")()).toEqual(["2Hidden name 3", "3Hidden name 4"]);
  expect([await page.content(), await page.button("Report a name").count()]).toEqual([
    expect.not.stringContaining(spoiler),
    0,
  ]);
  await loser.resign(await loser.start(DAILY));
  await comeBack(page);
  await page.sees("5 players have finished. 1 won with the first guess");
  await expect.poll(texts(page, ".ranks tbody tr")).toEqual(["2Ada 3", `3${spoiler} 4`]);
  expect(await page.locator(".place").count()).toBe(0);

  await page.become(cheat);
  await page.reload();
  await expect.poll(texts(page, ".place")).toEqual(["Better than every other player today You scored 1 try."]);
  await page.become(ada);
  await page.open();
  await page.sees("Better than 50% of today's players");
  await setClocks(own, page, "2026-12-26T12:00:00Z");
  await page.goto("/leaderboard");
  await page.button("Previous day").click();
  await page.sees("Better than 50% of that day's players");
  await page.sees("Place 2 of 3");
});

test("one who ties beyond the top ten has a row, names are asked for once, and all who tie win the month", async () => {
  const own = await ownServer();
  const zed = await own.player().named("Zed");
  await zed.win({ game: "tiles", ranked: true }, 2);
  // Ids order a ladder's ties, and a minus sign comes before any random one.
  for (const copy of [
    "players (id, name) SELECT -n, 'P' || n FROM numbers",
    "results SELECT -n, board, day, won, score, -1, ended_at, strict, grid, listed, named FROM numbers, results",
    "ladder (player, board, month, points, days, named) SELECT -n, board, month, points, days, named FROM numbers, ladder",
  ])
    await own.query(`${numbersTo(24)} INSERT INTO ${copy}`);
  await own.query("UPDATE tallies SET players = 25");
  const page = await device(own, zed);
  await page.goto("/leaderboard?board=open");
  await page.sees("Place 1 of 25");
  const tied = (figure) => [...Array(10).fill(`1Hidden name ${figure}`), `1Zed you${figure}`];
  await expect.poll(texts(page, ".ranks tbody tr")).toEqual([...tied(2), ...tied(5)]);
  await page.button("Show the names").click();
  for (const name of ["Daily", "Ladder and free play"]) await page.getByRole("radio", { name }).check();
  await page.getByRole("row", { name: "1 Zed you 5" }).waitFor();
  expect(await page.getByText("Hidden name").count()).toBe(0);

  await setClocks(own, page, "2027-01-01T11:00:00Z");
  await page.reload();
  await page.sees("The winners of December 2026 are named once it has ended everywhere.");
  await setClocks(own, page, "2027-01-01T12:00:00Z");
  await page.reload();
  await page.button("Show more winners").dblclick();
  await expect.poll(() => page.locator(".ranks tbody tr").count()).toBe(25);
});

test("the only winner gets one true statement", async () => {
  const own = await ownServer();
  const [ada, loser] = [await own.player().named("Ada"), own.player()];
  await ada.win(DAILY, 3);
  await loser.resign(await loser.start(DAILY));
  const page = await device(own, ada);
  await page.goto("/leaderboard");
  await expect.poll(texts(page, ".place")).toEqual(["Better than every other player today You scored 3 tries."]);
  await page.open();
  await expect.poll(texts(page, ".reward")).toEqual(["Better than every other player today 1-day streak"]);
});

test("a free game won after midnight has its place on its own day, and an unranked win promises no place", async () => {
  const own = await ownServer();
  const page = await profile(own);
  await page.open("/new/tiles");
  await page.enter(await page.answer());
  await page.sees("This game was not ranked.");
  await page.button("Add your name").click();
  expect(await page.locator("dialog label").textContent()).toBe("Your name, for the games to come");

  await (await page.asPlayer()).named("Ada");
  await page.open("/new/tiles");
  await page.enter("cares");
  await page.sees("5 tries left");
  await setClocks(own, page, "2026-12-26T00:05:00Z");
  await page.reload();
  await page.sees("5 tries left");
  await page.enter(await page.answer());
  await page.sees(/Your best of 25 December.*: place 1 of 1/);
  await page.link("See the ladder").waitFor();
  await page.goto(`/leaderboard?board=open&day=${TODAY}`);
  await page.getByRole("row", { name: "1 Ada you 2" }).waitFor();
});

test("Share my day has the game that has just ended, and stats have the average and the recent days", async () => {
  const player = await server.player().named("Dee");
  await player.win({ game: "tiles", day: "2026-12-26" }, 5);
  await player.resign(await player.start({ game: "hangman", evil: true, day: TODAY }));
  await player.win({ game: "tiles", ranked: true }, 3);
  const page = await device(server, player);
  await page.open();
  for (const word of ["cares", await page.answer()]) await page.enter(word);
  await page.sees("Solved in 2 tries");
  await page.link("Home").click();
  await page.button("Share my day").click();
  await expect
    .poll(page.clipboard)
    .toBe(
      `Mystery Word #359\n✅ Tiles 2/6\n❌ Evil Hangman X/8\n🪜 Ladder: 4 points\n${new URL(server.url).host}/?language=en`,
    );
  await page.goto("/stats");
  await page.sees("Average tries in a win 3.5");
  expect(await texts(page, ".recent .unseen")()).toEqual(["25 December. You scored 2 tries."]);
});

test("a group keeps to its own language and dailies, and tells namesakes apart", async () => {
  const own = await ownServer();
  const [ada, twin] = [await own.player().named("Ada"), await own.player().named("Ada")];
  await own.control({ now: "2026-11-30T12:00:00Z" });
  await twin.win({ game: "hangman", day: "2026-11-30", language: "es" }, 1);
  const { id, invite } = await ada.ok("POST", "/groups", { name: "Class", language: "es" });
  await twin.ok("POST", "/groups/join", { invite });
  await own.control({ now: NOON });
  await ada.ok("PATCH", `/groups/${id}`, { language: "en" });
  await ada.win(DAILY, 3);
  await twin.win({ game: "hangman", day: TODAY, language: "es" }, 2);
  const page = await device(own, ada);
  await page.goto(`/groups/${id}`);
  await page.getByRole("row", { name: "1 Ada (1) you Tiles 4" }).waitFor();
  await page.button("Remove Ada (2)").waitFor();

  await page.button("Choose the language and dailies").click();
  await page.getByRole("radio", { name: "Español" }).check();
  for (const box of await page.getByRole("checkbox").all()) await box.uncheck();
  await page.button("Save").click();
  await page.sees("Choose at least one daily.");
  await page.getByRole("checkbox", { name: "Hangman", exact: true }).check();
  await page.button("Save").click();
  await page.getByRole("row", { name: "1 Ada (2) Hangman 7" }).waitFor();
  await page.sees("Last month's winner: Ada (2), with 8 points.");
  await expect.poll(texts(page, ".week tbody tr:first-child")).toEqual(["Ada (2)······212"]);
  expect(await page.link("Play today's Hangman").getAttribute("href")).toBe("/daily/hangman?language=es");

  expect([await texts(page, ".grids li")(), await page.locator(".grids i").count()]).toEqual([["Ada (2) 2"], 0]);
  await page.button("Show the colours").click();
  await page.locator(".grids i").first().waitFor();
  await page.route("**/members/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.button("Remove Ada (2)").click();
  await page.button("Remove").click();
  await expect.poll(texts(page, ".members li bdi")).toEqual(["Ada"]);
  await page.sees("Last month's winner: Ada, with 8 points.");
});

const PAST = "/daily/tiles/2026-04-01";

test("a past day follows its player between devices, and can be played again", async () => {
  const player = await server.player().named("Eve");
  const [laptop, phone] = [await device(server, player), await device(server, player)];
  for (const page of [phone, laptop]) await page.open(PAST);
  await laptop.enter("cares");
  await laptop.sees("5 tries left");
  await server.control();
  await phone.goto("/archive?month=2026-04");
  await phone.link("1 April, in progress").click();
  await phone.sees("5 tries left");
  await phone.enter("mints");
  await phone.sees("4 tries left");
  await server.control();
  await comeBack(laptop);
  await laptop.sees("4 tries left");

  await phone.button("Give up").click();
  await phone.button("Show the word").click();
  await phone.button("Play this day again").dblclick();
  await phone.sees("6 tries left");
  await comeBack(phone);
  await phone.enter(await phone.answer());
  await phone.sees("Solved in 1 try");
  await server.control();
  await laptop.reload();
  await laptop.sees("Solved in 1 try");
  expect(await laptop.rows()).toEqual(await phone.rows());
});

test("a past day keeps a move that the server missed, and one that was never sent", async () => {
  const page = await device(server, await server.player().named("Flo"));
  await page.open(PAST);
  await page.enter("cares");
  await page.sees("5 tries left");
  await page.setExtraHTTPHeaders({ "x-faults": JSON.stringify({ d1: ["down"] }) });
  await page.enter("mints");
  await page.sees("4 tries left");
  await page.route("**/guesses", (route) => route.abort());
  await page.enter("bulks");
  await page.sees("Your move is safe");
  await page.goto("about:blank");
  await page.unrouteAll();
  await page.setExtraHTTPHeaders({});
  await page.goto(PAST);
  await page.sees("3 tries left");
  expect((await page.rows()).join().toLowerCase()).toBe("cares,mints,bulks");
});
