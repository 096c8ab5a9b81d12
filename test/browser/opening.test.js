// What index.html shows before the page's script has come.
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { ownServer, sharedServer } from "../support/fixtures";
import { hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

/** Opens an address without its script. The result lets the script come, and waits for the page that it draws. */
async function openEarly(page, path = "/") {
  const release = await hold(page, "**/assets/*.js");
  await page.goto(path, { waitUntil: "domcontentloaded" });
  return async () => {
    release();
    await page.locator(".wordmark").waitFor();
    await page.unrouteAll({ behavior: "wait" });
  };
}

const looksOf = (page) =>
  page.locator("header, .stage .tile").evaluateAll((parts) =>
    parts.map((part) => {
      const { backgroundColor, borderBottomColor } = getComputedStyle(part);
      return [part.getBoundingClientRect().toJSON(), backgroundColor, borderBottomColor];
    }),
  );

test.each([
  ["a phone", PHONE],
  ["a small phone in German", { ...PHONE, viewport: { width: 320, height: 568 }, locale: "de" }],
  ["a phone on its side", { ...PHONE, viewport: { width: 750, height: 360 }, locale: "fr" }],
  ["a dark desktop", { colorScheme: "dark" }],
  ["a desktop with more contrast", { contrast: "more" }],
])("on %s, the early board is the one that the script draws, and says nothing", async (_, options) => {
  const page = await profile(server, options);
  const finish = await openEarly(page);
  const early = await looksOf(page);
  expect(await page.locator("body").ariaSnapshot()).toBe("");
  await finish();
  await page.locator(".give-up").waitFor();
  expect(await looksOf(page)).toEqual(early);
});

test("keys pressed on the early board are shown up to the first that is not a letter, and all are played, once", async () => {
  const page = await profile(server);
  const finish = await openEarly(page);
  await page.enter("cares");
  await page.keyboard.type("mi");
  expect(await page.locator(".stage").textContent()).toBe("cares");
  await finish();
  await page.keyboard.type("n");
  await expect.poll(page.standing).toBe("5 tries left");
  expect(await page.rows()).toEqual(["cares", "min"]);
});

test("keys pressed before the welcome play nothing behind it", async () => {
  const page = await profile(server, { firstVisit: true });
  const finish = await openEarly(page);
  await page.enter("cares");
  expect(await page.locator(".stage").textContent()).toBe("");
  await finish();
  await page.button("Skip").click();
  await page.ready();
  expect([await page.standing(), await page.rows()]).toEqual(["6 tries left", []]);
});

test("there is no early board at another address, over today's moves, or while a daily is unfinished", async () => {
  const own = await ownServer();
  const page = await profile(own);
  async function earlyTiles(path) {
    const finish = await openEarly(page, path);
    const count = await page.locator(".tile").count();
    await finish();
    await page.ready();
    return count;
  }
  const [today, tomorrow] = ["2026-12-25T12:30:00Z", "2026-12-26T09:00:00Z"];
  const setDay = (now) => Promise.all([page.clock.setFixedTime(now), own.control({ now })]);
  expect([await earlyTiles("/daily/hangman"), await earlyTiles(), await earlyTiles()]).toEqual([0, 30, 30]);
  const answer = await page.answer();
  await page.enter("cares");
  await expect.poll(page.standing).toBe("5 tries left");
  await setDay(tomorrow);
  expect(await earlyTiles()).toBe(0);

  await setDay(today);
  expect(await earlyTiles()).toBe(0);
  await page.enter(answer);
  await page.sees("Solved in 2 tries");
  expect(await earlyTiles()).toBe(0);
  await setDay(tomorrow);
  expect(await earlyTiles()).toBe(30);
});
