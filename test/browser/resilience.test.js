import { expect, test } from "vitest";
import { helpersFor, PHONE } from "../support/browser";
import { serverFromV1, sharedServer, V1 } from "../support/fixtures";
import { NOON } from "../support/server";
import { guessesSent, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const withFaults = (faults) => ({ extraHTTPHeaders: { "x-faults": JSON.stringify(faults) } });

async function anotherTab(page) {
  const tab = await page.context().newPage();
  return Object.assign(tab, helpersFor(tab, server));
}

test.each([
  ["a daily", "/", {}],
  ["an archive game", "/daily/tiles/2026-04-01", {}],
  ["a free game, though KV is stale", "/new/tiles", withFaults({ kv: "stale" })],
  ["a free game, though all storage is down", "/new/evil-tiles", withFaults({ kv: "down", d1: ["down"] })],
])("a reload in mid-game shows the same board: %s", async (_, path, options) => {
  const page = await profile(server, options);
  await page.open(path);
  await page.enter("cares");
  await page.enter("mints");
  await page.sees("4 tries left");
  await page.reload();
  await page.sees("4 tries left");
  expect(await page.rows()).toEqual(["cares", "mints"]);
});

test.each([
  ["with locks", {}],
  ["over plain http, without them", { host: "classroom.test" }],
])("the same daily in two tabs on a first visit is one player and one board, %s", async (_, { host = "127.0.0.1" }) => {
  const first = await profile(server, { baseURL: server.url.replace("127.0.0.1", host) });
  const second = await anotherTab(first);
  await Promise.all([first.open(), second.open()]);
  await first.enter("cares");
  await first.sees("5 tries left");
  await second.sees("5 tries left");
  await second.enter("mints");
  for (const tab of [first, second])
    await expect
      .poll(async () => [await tab.standing(), await tab.rows()])
      .toEqual(["4 tries left", ["cares", "mints"]]);
});

test("a move made on another device is shown, and the word typed here is kept", async () => {
  const page = await profile(server);
  await page.open();
  await (await page.asPlayer()).guess(await page.latestSave(), "cares");
  await page.enter("mints");
  await page.sees("moved on");
  expect([await page.rows(), await page.standing()]).toEqual([["cares", "mints"], "5 tries left"]);
});

test.each([
  ["the network drops", (route) => route.abort()],
  ["the reply is lost", (route) => route.fetch().then(() => route.abort())],
  [
    "the reply is an HTML error page",
    (route) => route.fulfill({ status: 429, contentType: "text/html", body: "<h1>Error 1027</h1>" }),
  ],
  ["a captive portal answers", (route) => route.fulfill({ contentType: "text/html", body: "<h1>Sign in</h1>" })],
])("when %s, the word stays, a message says so, and the move is sent again and counts once", async (_, fail) => {
  const page = await profile(server);
  await page.open();
  const sent = guessesSent(page);
  await page.route("**/guesses", fail);
  await page.enter("cares");
  await page.sees("will be sent again");
  expect([await page.rows(), await page.standing()]).toEqual([["cares"], "6 tries left"]);
  await page.unrouteAll({ behavior: "wait" });
  await page.sees("5 tries left");
  expect([new Set(sent), await page.getByRole("alert").textContent()]).toEqual([new Set(["cares"]), ""]);
});

const SENT_AT = "Fri, 25 Dec 2026 09:00:00 GMT";

test.each([
  ["a move", "**/guesses", 429, { "Retry-After": "90" }],
  ["a screen's data", "**/api/groups", 503, { "Retry-After": "Fri, 25 Dec 2026 09:01:30 GMT", Date: SENT_AT }],
  ["a table that updates by itself", "**/api/sets/*/table*", 429, { "Retry-After": "90" }],
])("%s waits out Retry-After, whatever wakes the page", async (what, pattern, status, headers) => {
  const page = await profile(server, { now: null });
  await page.clock.install({ time: NOON });
  await page.open();
  if (what.includes("table")) {
    const set = { title: "Pets", game: "hangman", words: [{ word: "cat" }] };
    await page.goto(`/sets/${(await (await page.asPlayer()).ok("POST", "/sets", set)).id}`);
    await page.sees("Nobody has joined yet");
  }
  let tries = 0;
  await page.route(pattern, (route) => (tries++ === 0 ? route.fulfill({ status, headers }) : route.continue()));
  const wake = () => page.evaluate(() => ["focus", "online"].forEach((name) => dispatchEvent(new Event(name))));
  if (what === "a move") await page.enter("cares");
  else if (what.includes("table")) await wake();
  else await page.goto("/groups");
  await page.sees("not answering properly");

  await page.clock.fastForward(60_000);
  await wake();
  await page.keyboard.press("Enter");
  // A request that had been made would be seen before this one is answered.
  await page.evaluate(() => fetch("/robots.txt").then(() => undefined));
  expect(tries).toBe(1);
  await page.clock.fastForward(31_000);
  await page.getByText("not answering properly").waitFor({ state: "detached" });
  expect(tries).toBe(2);
});

test("an unanswered move is sent again after a reload", async () => {
  const page = await profile(server);
  await page.open("/new/tiles");
  await page.route("**/guesses", (route) => route.abort());
  await page.enter("cares");
  await page.sees("will be sent again");
  await page.goto("/credits");
  await page.unrouteAll();
  await page.goBack();
  await expect.poll(page.standing).toBe("5 tries left");
});

test("a move left unanswered overnight is sent the next day", async () => {
  const page = await profile(server);
  await page.open();
  await page.route("**/guesses", (route) => route.abort());
  await page.enter(await page.answer());
  await page.sees("will be sent again");
  await page.goto("/robots.txt");
  await page.unrouteAll();
  await page.clock.setFixedTime("2026-12-26T00:10:00Z");
  await page.open();
  const player = await page.asPlayer();
  await expect.poll(async () => (await player.get("/me")).stats[0].won).toBe(1);
});

test("with cookies blocked, a guess is tried twice and then explained", async () => {
  const page = await profile(server);
  const sent = guessesSent(page);
  await page.route("**/guesses", (route) =>
    page
      .context()
      .clearCookies()
      .then(() => route.fetch({ headers: { "content-type": "application/json" } }))
      .then((response) => route.fulfill({ response })),
  );
  await page.open();
  await page.enter("cares");
  await page.sees("Allow cookies for this site.");
  expect([sent, await page.rows()]).toEqual([["cares", "cares"], ["cares"]]);
});

test("with localStorage blocked, the game plays and survives a reload", async () => {
  const page = await profile(server, { firstVisit: true });
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Blocked", "SecurityError");
      },
    }),
  );
  await page.open("/new/tiles");
  await page.button("Skip").click();
  await page.enter("cares");
  await page.sees("5 tries left");
  await server.control();
  await page.reload();
  await expect.poll(page.rows).toEqual(["cares"]);
});

test("version 1's browser storage opens, and its unanswered move is sent", async () => {
  const page = await profile(await serverFromV1());
  await page.become(V1);
  await page.addInitScript((stored) => Object.assign(localStorage, stored), V1.storage);
  await page.open(JSON.parse(V1.storage["mystery-word:games"])[0].path);
  await page.sees("4 tries left");
  expect([
    await page.rows(),
    await page.locator("html").getAttribute("data-theme"),
    await page.locator(".key").first().textContent(),
  ]).toEqual([["cats", "dogs"], "dark", "a"]);
});

const SAVE = { path: "/daily/tiles/2026-04-01", id: "x", state: "y", progress: 9, unanswered: [] };

test.each(["{not json", "null", "7", '{"a":[]}', '[null,3,{"path":{}}]', JSON.stringify([SAVE])])(
  "with %s in localStorage, the game plays",
  async (rubbish) => {
    const page = await profile(server);
    await page.addInitScript(
      (value) =>
        ["games", "theme", "strict", "layout"].forEach((key) => localStorage.setItem(`mystery-word:${key}`, value)),
      rubbish,
    );
    await page.open(SAVE.path);
    await page.enter("cares");
    await expect.poll(page.standing).toBe("5 tries left");
  },
);

test("a screen whose code cannot be fetched says so, and can be tried again", async () => {
  const page = await profile(server);
  await page.open();
  await page.route("**/assets/**", (route) => route.abort());
  await page.link("Help").click();
  await page.sees("could not be fetched");
  await page.unrouteAll();
  await page.button("Try again").click();
  await expect.poll(() => page.title()).toBe("How to play · Mystery Word");
});

test("a blip while the ending's code is fetched does not spoil the ending", async () => {
  const page = await profile(server, { now: null });
  await page.open("/new/tiles");
  let blips = 0;
  await page.route("**/assets/ending-*.js", (route) => (blips++ === 0 ? route.abort() : route.continue()));
  await page.enter("cares");
  // The page reloads only for a failure that is over two seconds old, so the wait counts from the failure.
  await expect.poll(() => blips).toBeGreaterThan(0);
  await page.waitForTimeout(3000);
  await page.enter(await page.answer());
  await page.button("Fair play checked").waitFor();
});

async function share(options, script) {
  const page = await profile(server, options);
  await page.addInitScript(script ?? (() => {}));
  await page.open();
  await page.enter(await page.answer());
  await page.button("Share").click();
  return page;
}

const GRID = /^Mystery Word Tiles #359 1\/6\n\n🟩🟩🟩🟩🟩\n[\w.]+:\d+\/daily\/tiles\/2026-12-25\?language=en$/;
const giveShareSheet = () => (navigator.share = async ({ text }) => (window.sharedText = text));

test("a phone shares through its sheet", async () => {
  const page = await share(PHONE, giveShareSheet);
  await expect.poll(() => page.evaluate(() => window.sharedText)).toMatch(GRID);
});

test.each([
  [
    "Firefox on Android",
    { ...PHONE, userAgent: "Mozilla/5.0 (Android 15; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0" },
  ],
  ["a desktop", {}],
])("%s copies the whole grid and says so", async (_, options) => {
  const page = await share(options, giveShareSheet);
  await page.sees("Result copied");
  expect(await page.clipboard()).toMatch(GRID);
});

test("where the clipboard refuses, the grid is selectable text and no success is claimed", async () => {
  const page = await share({}, () => (navigator.clipboard.writeText = () => Promise.reject(new Error("Denied"))));
  expect(await page.getByRole("textbox", { name: "Result" }).inputValue()).toMatch(GRID);
  expect(await page.getByText("copied").count()).toBe(0);
});

test("over plain http, without Web Crypto or the clipboard, the game plays, checks itself and shares", async () => {
  const page = await share({ baseURL: server.url.replace("127.0.0.1", "classroom.test") });
  expect(await page.evaluate(() => [crypto.subtle, navigator.clipboard])).toEqual([undefined, undefined]);
  await page.sees("Fair play checked");
  await page.sees("Result copied");
  await page.goto(`${server.url}/credits`);
  expect(await page.clipboard()).toMatch(GRID);
});
