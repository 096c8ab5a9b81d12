// Taps and keys do what was meant.
import { expect, test } from "vitest";
import { challengePath, PHONE } from "../support/browser";
import { DAILY, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { guessesSent, hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

test("overlapping touches type in the order that they landed, and a drag types nothing", async () => {
  const page = await profile(server, PHONE);
  await page.open();
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  const a = { id: 1, ...(await centreOf(page.button("A"))) };
  const l = { id: 2, ...(await centreOf(page.button("L"))) };
  await touch("touchStart", a);
  await touch("touchMove", { ...a, y: a.y - 80 });
  await touch("touchEnd");
  for (const firstLifted of [a, l]) {
    await touch("touchStart", a);
    await touch("touchStart", a, l);
    await touch("touchEnd", firstLifted);
    await touch("touchEnd");
  }
  await page.button("S").evaluate((key) => key.click());
  await expect.poll(page.rows).toEqual(["alals"]);
});

test("QUEEN on a Greek layout is queen, and a Latin layout's punctuation types nothing", async () => {
  const page = await profile(server);
  await page.open();
  for (const [key, letter] of [",M", "'Q", ";Q", "θU", "εE", "εE", "νN"])
    await page.locator("body").dispatchEvent("keydown", { key, code: `Key${letter}`, bubbles: true });
  await expect.poll(page.rows).toEqual(["queen"]);
});

test("a half-typed word outlasts a reload, and a pasted one is typed", async () => {
  const page = await profile(server);
  const paste = async (text) => {
    await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await page.keyboard.press("ControlOrMeta+v");
  };
  await page.open();
  await page.keyboard.type("mo");
  await page.reload();
  await page.ready();
  expect(await page.rows()).toEqual(["mo"]);
  await paste("elephant");
  await page.sees("Too many letters");
  await paste(" “Cares”\n");
  await expect.poll(page.rows).toEqual(["cares"]);
});

test("a name typed in the welcome is kept on the way to the rules", async () => {
  const page = await profile(server, { firstVisit: true });
  await page.open();
  await page.getByLabel("Your name").fill("Ada");
  await page.link("Read the rules").click();
  await page.button("Got it").click();
  await expect.poll(() => page.locator(".status small").textContent()).toContain("Hello, Ada");
});

test("Help twice, then Got it, is back at the game", async () => {
  const page = await profile(server);
  await page.open();
  for (const _ of "12") await page.link("Help").click();
  await page.button("Got it").click();
  await expect.poll(page.standing).toBe("6 tries left");
});

/** Gives a way to tap at a given millisecond, however slow the machine is. */
async function timedTaps(page) {
  await page.evaluate(() => {
    for (const type of ["pointerdown", "pointerup"])
      addEventListener(type, (event) => Object.defineProperty(event, "timeStamp", { value: window.tapTime }), true);
  });
  return async ({ x, y }, time) => {
    await page.evaluate((now) => (window.tapTime = now), time);
    await page.touchscreen.tap(x, y);
  };
}

test.each([
  ["Got it", {}, (page) => page.link("Help").click()],
  ["Skip", { firstVisit: true }, () => {}],
])("a double tap on %s plays no letter, and a later tap or another key does", async (label, options, prepare) => {
  const page = await profile(server, { ...PHONE, ...options });
  await page.open(await challengePath(server, "hangman", "bombard"));
  const [sent, z, p] = [guessesSent(page), await centreOf(page.button("Z")), await centreOf(page.button("P"))];
  await prepare(page);
  // Whatever the layout, the button lies over a key.
  await page.button(label).evaluate((button, { x, y }) => {
    button.style = `position: fixed; left: ${x - 20}px; top: ${y - 20}px; bottom: auto`;
  }, z);
  await page.button(label).click({ trial: true });
  const tap = await timedTaps(page);
  await tap(z, 1e9);
  await page.button(label).waitFor({ state: "detached" });
  await page.locator(".word").waitFor();
  await tap(z, 1e9 + 300);
  await tap(p, 1e9 + 350);
  await page.keyboard.press("b");
  await tap(z, 1e9 + 900);
  await page.sees("6 misses left");
  expect(sent).toEqual(["p", "b", "z"]);
});

test("a name typed in the welcome outlasts a change of language", async () => {
  const page = await profile(server, { firstVisit: true });
  await page.open();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByRole("dialog").getByRole("button", { name: "Language" }).click();
  await page.button("Español").click();
  await page.button("Omitir").waitFor();
  expect(await page.getByRole("textbox").inputValue()).toBe("Ada");
});

test.each([
  ["hangman", "Each miss pops a balloon"],
  ["quartet", "Find four hidden words"],
])("a first visit to %s gives its rules once", async (game, rules) => {
  const page = await profile(server, { firstVisit: true });
  await page.open(`/daily/${game}`);
  expect(await page.getByText(rules).count()).toBe(1);
  await page.button("Skip").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.getByText(rules).count()).toBe(0);
});

test("the Evil switch says what it does, the first time", async () => {
  const page = await profile(server);
  await page.open();
  await page.getByRole("switch").click();
  await page.sees("words fit");
  expect(await page.getByRole("note").textContent()).toContain("never lies");
  await page.keyboard.press("a");
  await page.getByRole("note").waitFor({ state: "detached" });
  await page.open("/daily/evil-hangman");
  expect(await page.getByRole("note").count()).toBe(0);
});

test("grey absent letters are on tiles, on keys and in the shared grid, and red is the default", async () => {
  const page = await profile(server);
  const path = await challengePath(server, "tiles", "crane");
  const redness = (selector) =>
    page
      .locator(`${selector}[data-mark="absent"]`)
      .first()
      .evaluate((element) => {
        const [red, green] = getComputedStyle(element).backgroundColor.match(/\d+/g);
        return red - green > 10 ? "red" : "grey";
      });
  await page.open(path);
  await page.enter("cares");
  expect([await redness(".tile"), await redness(".key")]).toEqual(["red", "red"]);
  await page.goto("/settings");
  await page.getByRole("radio", { name: "Grey" }).check();
  await page.open(path);
  expect([await redness(".tile"), await redness(".key")]).toEqual(["grey", "grey"]);
  await page.enter("crane");
  await page.button("Share").click();
  await expect.poll(page.clipboard).toContain("🟩🟨🟨🟨⬛");
});

test.each(["no-preference", "reduce"])(
  "a second tap on Hangman's last letter leads to the result, with motion at %s",
  async (reducedMotion) => {
    const page = await profile(server, { ...PHONE, reducedMotion });
    const path = await challengePath(server, "hangman", "bomb");
    await page.open(path);
    await page.locator(".word").waitFor();
    await page.keyboard.type("bo");
    const { x, y } = await centreOf(page.button("M"));
    await page.touchscreen.tap(x, y);
    await page.button("See result").waitFor({ state: "attached" });
    await page.touchscreen.tap(x, y - 25);
    await page.getByRole("dialog", { name: "Result" }).waitFor();
    expect(new URL(page.url()).pathname).toBe(path);
  },
);

test.each([
  ["hangman", "e", "z", "still loading"],
  ["tiles", "cares", "mints\n", "had already begun"],
])("no move is made on a half-played %s board that has not loaded", async (game, first, keys, message) => {
  const [page, player] = [await profile(server), server.player()];
  await player.guess(await player.start({ game, day: TODAY }), first);
  await page.become(player);
  const [sent, release] = [guessesSent(page), await hold(page, "**/api/games")];
  await page.goto(`/daily/${game}`);
  await page.sees("Opening");
  await page.keyboard.type(keys);
  expect(await page.locator(".balloon").count()).toBe(0);
  release();
  await page.ready();
  expect([await page.getByRole("alert").textContent(), sent]).toEqual([expect.stringContaining(message), []]);
});

test("a six-letter word typed before its board has loaded is whole", async () => {
  const page = await profile(server);
  const release = await hold(page, "**/api/games");
  await page.goto(await challengePath(server, "tiles", "garden"));
  await page.sees("Opening");
  await page.enter("planet");
  release();
  await page.sees("5 tries left");
  expect(await page.rows()).toEqual(["planet"]);
});

test("giving up offline says so, and takes no more words", async () => {
  const page = await profile(server);
  await page.open();
  await page.context().setOffline(true);
  await page.button("Give up").click();
  await page.button("Show the word").click();
  await page.sees("No connection");
  await page.enter("cares");
  expect([await page.standing(), await page.rows()]).toEqual(["Giving up…", []]);
  await page.context().setOffline(false);
  await expect.poll(page.standing).toBe("You gave up");
});

test("Hard for one free game leaves the dailies alone", async () => {
  const page = await profile(server);
  await page.goto("/free");
  await page.getByRole("radio", { name: "Hard" }).check();
  await page.link("Play Tiles").click();
  await page.sees("Free play · hard");
  await page.open();
  expect((await (await page.asPlayer()).get(`/games/${(await page.latestSave()).id}`)).strict).toBe("off");
});

test("Create, pressed again after a lost reply, makes one group", async () => {
  const [page, player] = [await profile(server), server.player()];
  await player.start(DAILY);
  await page.become(player);
  await page.goto("/groups");
  await page.sees("no group yet");
  await page.route("**/api/groups", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel("Name a new group").fill("Family");
  await page.button("Create").click();
  await page.sees("No connection");
  await page.button("Create").click();
  await page.waitForURL("**/groups/*");
  expect((await player.get("/groups")).groups).toHaveLength(1);
});
