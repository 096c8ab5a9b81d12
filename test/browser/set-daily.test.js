import { expect, onTestFinished, test } from "vitest";
import { snippetFor } from "../../web/screens/shared/snippet";
import { addDays } from "../../worker/common/days";
import { ownServer } from "../support/fixtures";
import { CLUB, hostPath, startHost } from "../support/host-page";
import { FILLERS } from "../support/player";
import { TODAY } from "../support/server";
import { sharedBrowser } from "./fixtures";

const profile = sharedBrowser();

const day = (offset) => addDays(TODAY, offset);

const TITLE = `"><script>Shire & {co}`;
const WORDS = ["Hobbit", "shire", "Frodo", "Tom Bombadil"].map((word, index) => ({
  word,
  hint: `<i>hint ${index}`,
  line: `<b>line ${index}`,
}));

async function makeDaily(server, settings) {
  const maker = server.player();
  const made = { title: TITLE, game: "tiles", accent: "#ffff00", firstDay: day(-2), words: WORDS, ...settings };
  return { maker, ...(await maker.ok("POST", "/sets", made)) };
}

async function moveTo(server, page, offset) {
  const now = `${day(offset)}T12:30:00Z`;
  await Promise.all([server.control({ now }), page.clock.setFixedTime(now)]);
  await page.evaluate(() => dispatchEvent(new Event("visibilitychange")));
}

test("a stranger plays from the link, shares, takes a name, and comes back each day until the words run out", async () => {
  const server = await ownServer();
  const { code } = await makeDaily(server);
  const page = await profile(server, { firstVisit: true });
  await page.open(`/s/${code.toLowerCase()}`);
  await page.sees("<i>hint 2");
  await page.sees("Each guess earns clues");
  expect(await page.title()).toBe(`${TITLE} · Mystery Word`);
  const band = await page.locator("main header").evaluate((header) => getComputedStyle(header).backgroundColor);
  expect(band).toBe("rgb(255, 255, 0)");
  await page.enter("shire");
  await page.enter("frodo");
  await page.sees("<b>line 2");
  await page.sees("1-day streak");
  await page.button("Share").click();
  await page.sees("Result copied");
  const shared = (await page.clipboard()).split("\n");
  expect([shared[0], shared.at(-1)]).toEqual([`${TITLE} #3 2/6`, `${new URL(server.url).host}/s/${code}/${TODAY}`]);
  expect(await page.link("Review").count()).toBe(0);

  await page.link("Top ten").click();
  await page.field("Add your name to be listed").fill("Ada");
  await page.keyboard.press("Enter");
  await page.getByRole("row", { name: "1 Ada you 2" }).waitFor();
  await page.link("Archive").click();
  await page.locator(".calendar a").first().click();
  await page.sees("Archive #1");
  await page.enter("hobbit");
  await page.sees("This game was not ranked.");

  await page.link("Home").click();
  await page.link(`${TITLE} Tiles · won`).waitFor();
  await page.link("Daily Tiles , not played").waitFor();
  await page.field("Have a code or a link?").fill(shared.join(" "));
  await page.button("Open").click();
  await page.sees("Solved in 2 tries");

  await moveTo(server, page, 1);
  await page.button("Play the new day's puzzle").click();
  await page.sees("This one is played as Hangman.");
  await page.keyboard.type("tombadil");
  await page.sees("2-day streak");
  await page.sees("This was the last puzzle for now.");
  await page.link("Stats").click();
  await page.sees("not in the charts");
  await moveTo(server, page, 2);
  await page.link("Today").click();
  await page.sees("The last puzzle was on");
  await page.link("Play an earlier puzzle").click();
  await expect.poll(() => page.locator(".calendar a").count()).toBe(4);
});

test("each daily keeps its own game in the browser, and a maker is told why their win is on no list", async () => {
  const server = await ownServer();
  const [mine, other] = [await makeDaily(server), await makeDaily(server)];
  const page = await profile(server);
  await page.become(mine.maker);
  const paths = ["/", `/s/${other.code}`, `/s/${mine.code}`];
  for (const [index, path] of paths.entries()) {
    await page.open(path);
    await page.enter(FILLERS[index]);
    await page.sees("5 tries left");
  }
  for (const [index, path] of paths.entries()) {
    await page.open(path);
    expect(await page.rows()).toEqual([FILLERS[index]]);
  }
  await page.enter("frodo");
  await page.sees("You made this daily");
});

test("the page says when a daily has not begun, has a gap, is closed or is gone, and takes a report", async () => {
  const server = await ownServer();
  const { id, code, maker } = await makeDaily(server, { firstDay: day(1), words: WORDS.slice(0, 1) });
  const page = await profile(server);
  const held = new Promise((resolve) => void page.route("**/api/sets/open", resolve, { times: 1 }));
  await page.goto(`/s/${code}`);
  await page.getByRole("img", { name: "Loading" }).waitFor();
  expect(await page.locator("#app").innerText()).toBe("");
  await (await held).continue();
  await page.sees("This daily begins on");
  await page.button("Report this daily").click();
  await page.button("Send the report").click();
  await page.button("Done").click();
  await moveTo(server, page, 1);
  await page.sees("Daily #1");

  await moveTo(server, page, 4);
  await maker.ok("POST", `/sets/${id}/words`, { words: WORDS.slice(1), today: day(4) });
  await page.goto(`/s/${code}/${day(2)}`);
  const inWords = new Date(day(2)).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
  await page.sees(`This daily has no puzzle for ${inWords}.`);
  await page.goto("/home");
  await page.field("Have a code or a link?").fill(`words.test/s/${code}/${day(1)}`);
  await page.button("Open").click();
  await page.sees("Archive #1");
  await maker.ok("PATCH", `/sets/${id}/calendar`, { closed: true });
  await page.goto(`/s/${code}`);
  await page.sees("closed by its maker");
  expect(await page.link("Play an earlier puzzle").count()).toBe(0);
  await maker.ok("DELETE", `/sets/${id}`);
  await page.reload();
  await page.sees("may have been deleted");
  expect(await page.locator("h1").textContent()).toBe("No game here");
});

test("it is played in a frame on another site, and keeps its streak through a reload", async () => {
  const [server, host] = await Promise.all([ownServer(), startHost()]);
  onTestFinished(host.stop);
  const { code } = await makeDaily(server);
  const page = await profile(server, { firstVisit: true, viewport: { width: 320, height: 720 } });
  const frame = page.frameLocator("iframe");
  const link = (name) => frame.getByRole("link", { name, exact: true });
  await page.goto(`http://${CLUB}:${host.port}${hostPath(snippetFor(server.url, code, TITLE))}`);
  await frame.getByText("<i>hint 2").click();
  await page.enter("frodo");
  await frame.getByText("1-day streak").waitFor();
  await page.reload();
  await link("Stats").click();
  await expect.poll(() => frame.locator(".figures dd").allTextContents()).toEqual(["1", "100%", "1", "1"]);
  await link("Top ten").click();
  await frame.getByText("1 player has finished.").waitFor();
  await link("Settings").click();
  await link("Back to the game").click();
  await frame.getByText("Solved in 1 try").waitFor();
});
