import { expect, test } from "vitest";
import { sharedServer } from "../support/fixtures";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

async function visit(now, timezoneId, player) {
  await server.control({ now });
  const page = await profile(server, { now, timezoneId });
  if (player) await page.become(player);
  await page.open();
  return page;
}

const numberOn = async (page) => Number((await page.locator(".status small").textContent()).match(/#(\d+)/)[1]);

test.each([
  [
    "into summer time",
    ["2026-03-08T04:59:00Z", "2026-03-08T05:00:00Z", "2026-03-09T03:59:00Z", "2026-03-09T04:00:00Z"],
    66,
  ],
  ["out of it", ["2026-11-01T03:59:00Z", "2026-11-01T04:00:00Z", "2026-11-02T04:59:00Z", "2026-11-02T05:00:00Z"], 304],
])("in New York, going %s, the number rises by one at each local midnight", async (_, times, first) => {
  const numbers = [];
  for (const now of times) numbers.push(await numberOn(await visit(now, "America/New_York")));
  expect(numbers).toEqual([first, first + 1, first + 1, first + 2]);
});

test("Auckland and Honolulu have the same answer and number on the same local date", async () => {
  const auckland = await visit("2026-12-24T11:05:00Z", "Pacific/Auckland");
  const honolulu = await visit("2026-12-26T09:55:00Z", "Pacific/Honolulu");
  expect([await numberOn(auckland), await numberOn(honolulu)]).toEqual([359, 359]);
  await honolulu.enter(await auckland.answer());
  await honolulu.sees("Daily #359");
  await expect.poll(honolulu.standing).toBe("Solved in 1 try");
});

test("a tab left open overnight scores against the board on screen, and offers the new day", async () => {
  const page = await visit("2026-12-25T23:50:00Z", "UTC");
  const answer = await page.answer();
  await server.control({ now: "2026-12-26T08:00:00Z" });
  await page.clock.setFixedTime("2026-12-26T08:00:00Z");
  await page.button("Play the new day's puzzle").waitFor();
  await page.enter(answer);
  await page.button("Share").waitFor();
  expect([await numberOn(page), await page.standing()]).toEqual([359, "Solved in 1 try"]);
  await page.button("Play the new day's puzzle").click();
  await page.sees("Daily #360");
  expect(await page.rows()).toEqual([]);
});

test.each(["en", "es"])("a link to today's daily in %s has its tab, its Evil switch and the new day", async (code) => {
  const page = await visit("2026-12-25T23:50:00Z", "UTC");
  const puzzle = async () => (await page.latestSave()).path;
  const suffix = code === "en" ? "" : "?language=es";
  await page.open(`/daily/tiles/2026-12-25?language=${code}`);
  expect(await page.getByRole("link", { name: "Daily Tiles" }).getAttribute("aria-current")).toBe("page");
  await page.getByRole("switch").click();
  await expect.poll(puzzle).toBe(`/daily/evil-tiles/2026-12-25${suffix}`);
  await server.control({ now: "2026-12-26T08:00:00Z" });
  await page.clock.setFixedTime("2026-12-26T08:00:00Z");
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
  await page.button("Play the new day's puzzle").click();
  await expect.poll(puzzle).toBe(`/daily/evil-tiles/2026-12-26${suffix}`);
});

test("the streak shown is that of the player's own date, and an archive game leaves it alone", async () => {
  const player = server.player();
  for (const day of ["2026-06-01", "2026-06-02", "2026-06-03"]) {
    await server.control({ now: `${day}T12:00:00Z` });
    await player.win({ game: "tiles", day }, 3);
  }
  async function figures(page) {
    await page.goto("/stats");
    await page.sees("Best streak");
    return page.getByRole("definition").allTextContents();
  }
  // One moment: still 4 June in Honolulu, but already 5 June in Auckland.
  const moment = "2026-06-05T02:00:00Z";
  expect(await figures(await visit(moment, "Pacific/Honolulu", player))).toEqual(["3", "100%", "3", "3"]);
  const page = await visit(moment, "Pacific/Auckland", player);
  expect(await figures(page)).toEqual(["3", "100%", "0", "3"]);

  await page.goto("/archive");
  await page.link("3 June, won").waitFor();
  await page.link("4 June, not played, ranked").waitFor();
  await page.button("Previous month").click();
  await page.link("31 May, not played").click();
  await page.sees("Archive #151");
  await page.enter(await page.answer());
  await page.sees("Solved");
  await server.control();
  await page.goBack();
  await page.link("31 May, won").waitFor();
  expect(await figures(page)).toEqual(["3", "100%", "0", "3"]);
});
