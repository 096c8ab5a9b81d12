import { expect, test } from "vitest";
import { ownServer } from "../support/fixtures";
import { NOON, TODAY } from "../support/server";
import { sharedBrowser } from "./fixtures";

const profile = sharedBrowser();

test("an archive tab left open for days opens a day as another device left it", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  const page = await profile(server, { now: NOON });
  await page.become(player);
  await page.goto("/archive?month=2026-12");
  await page.link("25 December, not played, ranked").waitFor();

  const now = "2026-12-28T12:30:00Z";
  await server.control({ now });
  await page.clock.setSystemTime(now);
  await player.guess(await player.start({ game: "tiles", day: TODAY, archive: "resume" }), "cares");
  await page.locator(`a[href$="${TODAY}"]`).click();
  await page.sees("5 tries left");
  expect((await page.rows()).join().toLowerCase()).toBe("cares");
});

test("an ending that the server missed is sent again, from any screen", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  const page = await profile(server);
  await page.become(player);
  await page.open("/daily/tiles/2026-04-01");
  await page.setExtraHTTPHeaders({ "x-faults": JSON.stringify({ d1: ["down"] }) });
  await page.enter(await page.answer());
  await page.sees("Solved in 1 try");

  await page.setExtraHTTPHeaders({});
  await page.goto("/home");
  await expect.poll(async () => (await player.get("/me/archive?month=2026-04")).days[0].status).toBe("won");
});
