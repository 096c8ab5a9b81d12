import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const MARKUP = `"><img src=x> & 'Co'`;

const wordsOn = (page) => expect.poll(() => page.locator(".dated-words b").allTextContents(), { timeout: 10_000 });

test("a daily is made from Home, shared, played and topped up", async () => {
  const page = await profile(server, PHONE);
  await page.goto("/home");
  await page.getByRole("link", { name: "Your own daily" }).click();
  await page.link("Make a daily").click();
  await page.field("Title").fill(MARKUP);
  await page.field("Green").check();
  await page.field("First day").fill(addDays(TODAY, -1));
  await page.field("Paste your words").fill(`heron\twades\nCrane\t${MARKUP}\t<b>It dances.</b>\notter\tswims`);
  await page.button("Make the daily").click();
  await page.getByRole("dialog").getByText("Anyone with the link can play every word up to today's at once").waitFor();
  await page.button("Make it anyway").click();

  const code = (await page.field("Link for players").inputValue()).split("/s/")[1];
  expect(await page.locator("main").textContent()).not.toMatch(/heron|crane|otter/i);
  await page.button("Copy the HTML for your site").click();
  await page.sees("Copied.");
  const [html, host] = [await page.clipboard(), await page.context().newPage()];
  const pasted = await host.evaluate(
    (text) =>
      [...new DOMParser().parseFromString(text, "text/html").body.children].map(({ src, title }) => [src, title]),
    html,
  );
  await host.close();
  expect(pasted).toEqual([[new URL(`/embed/${code}`, server.url).href, MARKUP]]);

  const [winner, loser] = [server.player(), server.player()];
  const puzzle = { game: "tiles", set: code, day: TODAY };
  await winner.play(await winner.start(puzzle), ["crane"]);
  await loser.resign(await loser.guess(await loser.start(puzzle), "moist"));
  expect(await winner.ok("POST", "/sets/open", { code })).toMatchObject({ accent: "#2e7d32" });
  await page.link("See the calendar").click();
  const today = await page.locator('[aria-current="date"]').textContent();
  for (const text of ["Crane", MARKUP, "<b>It dances.</b>", "2 played, 1 won"]) expect(today).toContain(text);
  await page.sees("Only 2 days of words are left.");

  await page.goto("/sets");
  await page.getByRole("link", { name: "Only 2 days of words are left." }).click();
  await page.link("Add words").waitFor();
  await page.goto(new URL(page.url()).pathname.replace("dailies", "sets"));
  await page.link("Add words").click();
  await page.field("Paste your words").fill("robin\nraven\nfinch\nHERON\ngoose");
  await expect
    .poll(async () => (await page.locator(".rows p").allTextContents()).map((text) => text.trim()))
    .toEqual(["", "", "", "This word is already in the list.", ""]);
  await page.button("Add them to the calendar").click();
  await page.sees("8 words");
  expect(await page.locator(".warning").count()).toBe(0);
});

test("words whose reply was lost are not added again, even after a reload and another device's change", async () => {
  const maker = server.player();
  const first = { title: "Birds", game: "tiles", firstDay: "2027-03-01", words: [{ word: "heron" }] };
  const { id } = await maker.ok("POST", "/sets", first);
  const words = async () => (await maker.get(`/sets/${id}/words`)).words;
  const page = await profile(server);
  await page.become(maker);
  await page.goto(`/dailies/${id}`);
  await page.link("Add words").click();
  await page.field("Paste your words").fill("robin\nraven");
  await page.route("**/words", (route) =>
    route.request().method() === "POST" ? route.fetch().then(() => route.abort()) : route.continue(),
  );
  await page.button("Add them to the calendar").click();
  await page.sees("No connection.");
  await page.unrouteAll();
  await maker.ok("PATCH", `/sets/${id}/calendar`, { title: "Waders" });
  await page.reload();
  await page.button("Add them to the calendar").click();
  await page.sees("Check it, and try again.");
  await page.sees("This word is already in the list.");
  expect(await words()).toEqual(["heron", "robin", "raven"]);

  // Once told, the maker may repeat them on purpose.
  await page.button("Add them to the calendar").click();
  await page.sees("5 words");
  expect(await words()).toEqual(["heron", "robin", "raven", "robin", "raven"]);
});

test("words are changed, moved and removed, but never over another device's change", async () => {
  const maker = server.player();
  const words = ["heron", "crane", "otter", "robin", "raven"].map((word) => ({ word }));
  const { id } = await maker.ok("POST", "/sets", { title: "Birds", game: "tiles", firstDay: "2027-03-28", words });
  const elsewhere = (change) => maker.ok("PATCH", `/sets/${id}/calendar`, change);
  const page = await profile(server);
  await page.become(maker);
  await page.goto(`/dailies/${id}`);

  await page.button("Edit heron").click();
  await page.getByLabel("Word", { exact: true }).fill("Egret");
  await page.getByLabel("Day", { exact: true }).fill("2027-03-30");
  await elsewhere({ title: "Waders" });
  await page.button("Save").click();
  await page.sees("Check it, and try again.");
  await page.button("Save").click();
  await wordsOn(page).toEqual(["crane", "otter", "Egret", "robin"]);

  await page.button("Edit otter").click();
  await page.button("Remove the word").click();
  await elsewhere({ index: 0, remove: true });
  for (const refusal of ["Check it, and try again.", "Close this to see it."]) {
    await page.button("Remove").click();
    await page.sees(refusal);
  }
  await page.button("Cancel").click();
  await page.button("Close").click();
  await page.button("Edit otter").click();
  await page.button("Remove the word").click();
  await page.button("Remove").click();
  await wordsOn(page).toEqual(["Egret", "robin", "raven"]);

  await page.button("Settings").click();
  await page.field("First day").fill("2027-04-30");
  await page.button("Save").click();
  await wordsOn(page).toEqual(["Egret"]);
  await page.button("Next month").click();
  await wordsOn(page).toEqual(["robin", "raven"]);

  await page.button("Close the daily").click();
  await page.sees("This daily is closed.");
  await page.button("Delete the daily").click();
  await page.button("Delete").click();
  await page.sees("You have made no daily yet.");
  expect((await maker.ok("GET", "/sets")).sets).toEqual([]);
});
