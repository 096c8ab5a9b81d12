import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { PHONE } from "../support/browser";
import { DAILY, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { faultsOn } from "./audit";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

async function playerOf(days) {
  const player = server.player();
  for (let back = days - 1; back >= 0; back--) {
    const day = addDays(TODAY, -back);
    await server.control({ now: `${day}T12:00:00Z` });
    await player.win({ ...DAILY, day });
  }
  return player;
}

async function pageOf(player, options) {
  const page = await profile(server, options);
  await page.become(player);
  return page;
}

test("a player brings their stats over, mends a slip, changes them and removes them", async () => {
  const page = await pageOf(await playerOf(1), { ...PHONE, viewport: { width: 320, height: 600 } });
  const figures = () => page.getByRole("definition").allTextContents();
  await page.goto("/stats");
  await page.button("Bring your stats over").click();
  const typed = { "Games played": "1,199", "Win %": "98%", "Current streak": "140", "Best streak": "14" };
  for (const [label, text] of Object.entries(typed)) await page.field(label).fill(text);
  await page.button("Save").click();
  await page.sees("The current streak (140) is longer than the best streak (14).");
  expect(await faultsOn(page)).toEqual([]);
  await page.field("Best streak").fill("140");
  await page.button("Save").click();
  await page.sees("Includes 1,199 games brought over.");
  expect(await figures()).toEqual(["1,200", "98%", "140", "140"]);

  await page.button("Change").click();
  await page.field("Yesterday").check();
  await page.button("Save").click();
  await expect.poll(figures).toEqual(["1,200", "98%", "141", "141"]);
  await page.button("Remove").click();
  await page.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect.poll(figures).toEqual(["1", "100%", "1", "1"]);
});

const offered = (page) => page.locator(".shell-notice :is(a, button)").allTextContents();

/** Loads a screen in a browser that allows installing. */
async function visit(page, path) {
  await page.goto(path);
  await page.locator("header").waitFor();
  await page.evaluate(() =>
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt: async () => (window.prompted = true) })),
  );
}

/** For a screen that should have no offer. One that is due may come after the network has been idle. */
async function offerOn(page, path) {
  await visit(page, path);
  await page.waitForLoadState("networkidle");
  return offered(page);
}

test("a regular is offered the recovery link once and the app once, and never over a game", async () => {
  const page = await pageOf(await playerOf(3));
  expect(await offerOn(page, "/daily/hangman")).toEqual([]);
  await visit(page, "/home");
  await expect.poll(() => offered(page)).toEqual(["No thanks", "Get my link"]);
  await page.link("Get my link").click();
  await page.button("Copy the link").waitFor();
  await visit(page, "/stats");
  await expect.poll(() => offered(page)).toEqual(["No thanks", "Install"]);
  await page.button("Install").click();
  expect(await page.evaluate(() => window.prompted)).toBe(true);
  expect(await offerOn(page, "/home")).toEqual([]);
});

test.each([
  ["en", 1],
  ["es", 0],
])(
  "one who only plays the daily in %s meets the offer in its result, among seven controls",
  async (language, namings) => {
    const page = await pageOf(await playerOf(3), PHONE);
    await page.open(`/daily/hangman?language=${language}`);
    await page.keyboard.type("e");
    await page.locator(".key[data-mark]:not([data-mark=waiting])").waitFor();
    await page.button("Give up").click();
    await page.button("Show the word").click();
    await page.link("Get my link").waitFor();
    const controls = page.getByRole("dialog").locator("a, button");
    expect([await controls.count(), await page.button("Add your name").count()]).toEqual([7, namings]);
    expect(await faultsOn(page)).toEqual([]);
    await page.button("Close").click();
    await page.button("See result").click();
    await page.button("Add your name").waitFor();
    expect(await page.locator(".offer").count()).toBe(0);
  },
);

test("a newcomer is offered nothing, nor is one who has their link and has installed the app", async () => {
  expect(await offerOn(await pageOf(await playerOf(2)), "/home")).toEqual([]);
  const regular = await playerOf(3);
  await regular.ok("POST", "/recovery/link", {});
  const page = await pageOf(regular);
  await page.open();
  await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
  expect(await offerOn(page, "/home")).toEqual([]);
});

test("a recovery link brings the language, even one chosen after it was saved", async () => {
  const [old, fresh] = [await profile(server), await profile(server)];
  await old.goto("/you?link");
  const link = await old.getByLabel("Recovery link", { exact: true }).inputValue();
  await old.goto("/home");
  await old.button("Language").click();
  await Promise.all([old.waitForResponse("**/recovery/languages"), old.button("Deutsch").click()]);
  await fresh.goto(link);
  await fresh.button("Continue").click();
  await fresh.locator("html[lang=de] header").waitFor();
  expect(await fresh.evaluate(() => localStorage.getItem("mystery-word:words"))).toBe('"de"');
});
