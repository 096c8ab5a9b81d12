import { afterAll, beforeAll, expect, test } from "vitest";
import { snippetFor } from "../../web/screens/shared/snippet";
import { addDays } from "../../worker/common/days";
import { sharedServer } from "../support/fixtures";
import { CLUB, hostPath, startHost } from "../support/host-page";
import { FILLERS } from "../support/player";
import { TODAY } from "../support/server";
import { hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();
let host;
beforeAll(async () => {
  host = await startHost();
});
afterAll(() => host.stop());

const snippet = (name) => snippetFor(server.url, name, "Our daily");

/** A club's page that holds `html`, on a narrow screen, with third-party cookies blocked. `refusals` are the game's requests that failed. */
async function openClub(html, { name = CLUB, ...options } = {}) {
  const page = await profile(server, {
    firstVisit: true,
    viewport: { width: 320, height: 720 },
    ...options,
  });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.setCookieControls", {
    enableThirdPartyCookieRestriction: true,
    disableThirdPartyCookieMetadata: true,
    disableThirdPartyCookieHeuristics: true,
  });
  const refusals = [];
  page.on("response", (reply) => reply.url().includes("/api/") && !reply.ok() && refusals.push(reply.url()));
  await page.goto(`http://${name}:${host.port}${hostPath(html)}`);
  return Object.assign(page, { refusals });
}

function frameIn(page, place = 0) {
  const frame = page.locator("iframe").nth(place).contentFrame();
  const run = (script) => frame.locator("body").evaluate(script);
  return Object.assign(frame, {
    run,
    button: (name) => frame.getByRole("button", { name, exact: true }),
    link: (name) => frame.getByRole("link", { name, exact: true }),
    sees: (text) => frame.getByText(text).first().waitFor(),
    ready: () => frame.locator(".status b", { hasText: "left" }).waitFor(),
    rows: async () => (await frame.locator(".tiles > .row").allTextContents()).filter(Boolean),
    answer: async () =>
      server.answerOf(
        await run(() => JSON.parse(localStorage[`mystery-word${location.pathname.toLowerCase()}:games`])[0]),
      ),
  });
}

test("a frame that is won by touch alone opens its result", async () => {
  const page = await openClub(snippet("tiles"), { hasTouch: true });
  const frame = frameIn(page);
  await frame.ready();
  for (const key of [...(await frame.answer()).toUpperCase(), "Enter"]) await frame.button(key).tap();
  await expect.poll(() => frame.getByRole("dialog", { name: "Result" }).isVisible()).toBe(true);
});

test("a daily is played, shared and erased inside another site's page, which keeps its keys until then", async () => {
  const page = await openClub(snippet("tiles"));
  const frame = frameIn(page);
  await frame.ready();
  await frame.sees("Find the hidden word.");
  await page.keyboard.type("news");
  expect([await page.field("Search").inputValue(), await frame.rows()]).toEqual(["news", []]);

  await frame.locator(".stage").click();
  await page.enter(FILLERS[0]);
  await frame.sees("5 tries left");
  await page.reload();
  await frame.sees("5 tries left");
  await frame.locator(".stage").click();
  await page.enter(await frame.answer());
  await frame.sees("1-day streak");
  await frame.button("Share").click();
  await frame.sees("Result copied");

  const steps = await page.evaluate(() => history.length);
  await frame.link("Review").click();
  await frame.link("Next: another day").click();
  await frame.locator(".calendar a").first().click();
  await frame.ready();
  await frame.link("Help").click();
  await frame.button("Got it").click();
  await frame.link("Stats").click();
  await frame.sees("Best streak");
  await frame.link("Settings").click();
  await frame.getByLabel("Your name").fill("Framed");
  await frame.button("Save").click();
  await frame.sees("Saved. You are Framed.");
  expect([await page.evaluate(() => history.length), await page.context().cookies()]).toEqual([steps, []]);
  const names = async () => (await server.player().get(`/leaderboard?game=tiles&day=${TODAY}`)).entries;
  expect(await names()).toMatchObject([{ name: "Framed" }]);

  const [tab] = await Promise.all([page.context().waitForEvent("page"), frame.link("Credits").click()]);
  await tab.waitForURL(`${server.url}/credits`);
  await tab.close();

  await frame.button("Delete it all").click();
  await frame.button("Delete").click();
  await frame.sees("Your data has been deleted.");
  await frame.link("Back to the game").click();
  await frame.sees("6 tries left");
  expect([await names(), page.refusals]).toEqual([[], []]);
});

test("frames beside the site's own storage are players apart, and an ending takes no focus from the page", async () => {
  const page = await openClub(snippet("tiles") + snippet("hangman?language=es"), {
    name: new URL(server.url).hostname,
  });
  const site = await page.context().newPage();
  await site.goto("/");
  await site.getByLabel("Your name").fill("Ada");
  await site.keyboard.press("Enter");
  await site.getByText("Hello, Ada").waitFor();
  await page.bringToFront();
  await page.reload();

  const [tiles, hangman] = [frameIn(page), frameIn(page, 1)];
  await hangman.locator(".key", { hasText: "ñ" }).click();
  await tiles.ready();
  expect(await tiles.locator(".status").textContent()).not.toContain("Ada");

  const release = await hold(page, "**/guesses");
  await tiles.locator(".stage").click();
  await page.enter(await tiles.answer());
  await page.field("Search").click();
  release();
  await tiles.locator(".panel:not(.late)").waitFor();
  await page.keyboard.type("news");
  expect([await page.field("Search").inputValue(), await tiles.locator("dialog").count()]).toEqual(["news", 0]);

  await site.reload();
  await site.getByText("6 tries left").waitFor();
  await site.getByText("Hello, Ada").waitFor();
});

test("a daily of one's own is embedded by its code, with its title as text, and no lesson is", async () => {
  const [maker, title] = [server.player(), `"><b>Birds & 'bees'`];
  const words = [{ word: "robin" }, { word: "heron", hint: "It wades", line: "Seen at the weir." }];
  const set = { title, game: "tiles", words };
  const { code } = await maker.ok("POST", "/sets", { ...set, firstDay: addDays(TODAY, -1) });
  const lesson = await maker.ok("POST", "/sets", { ...set, words: [{ word: "robin" }] });
  // A secure page, where the clipboard needs the snippet's `allow`, which some sites' editors remove.
  const page = await openClub(
    snippetFor(server.url, code, title) + snippet(code).replace(/allow=".*?"/, "") + snippet(lesson.code),
    { name: "localhost", viewport: { width: 1500, height: 720 } },
  );
  const [frame, unallowed] = [frameIn(page), frameIn(page, 1)];
  await frame.sees("It wades");
  await frame.link(title).waitFor();
  await frameIn(page, 2).sees("This set is not a daily");
  expect(await page.locator("iframe").first().getAttribute("title")).toBe(title);
  expect(await frame.run(() => ((document.cookie = "a=1; SameSite=None; Secure"), document.cookie))).toBe("");

  await frame.locator(".stage").click();
  await page.enter("heron");
  await frame.sees("Seen at the weir.");
  await frame.sees("1-day streak");
  await frame.button("Share").click();
  await frame.sees("Result copied");
  await unallowed.button("See result").click();
  await unallowed.button("Share").click();
  const offered = await unallowed.getByRole("textbox", { name: "Result" }).inputValue();
  expect([offered.includes(title), offered.includes(`/s/${code}`)]).toEqual([true, true]);
  expect((await page.clipboard()).replaceAll("\r", "")).toBe(offered);

  await page.reload();
  await frame.link("Top ten").click();
  await frame.sees("1 player has finished.");
  await frame.link("Stats").click();
  await frame.sees("Best streak");
  await frame.button("Report this daily").click();
  await frame.button("Send the report").click();
  await frame.button("Done").click();
  await frame.link("Archive").click();
  await frame.locator(".calendar a").first().click();
  await frame.ready();
  expect([await page.context().cookies(), page.refusals]).toEqual([[], []]);
});

test("with no storage a frame offers a tab, and a frame shows none of the site's other pages", async () => {
  const sandboxed = (name) => snippet(name).replace("<iframe", '<iframe sandbox="allow-scripts allow-popups"');
  const page = await openClub(`${sandboxed("evil-tiles?language=es")}${sandboxed("BCDFGH")}${snippet("you")}`, {
    viewport: { width: 2000, height: 720 },
  });
  const offered = (place) => frameIn(page, place).link("Play in a new tab").getAttribute("href");
  expect([await offered(0), await offered(1)]).toEqual(["/daily/evil-tiles?language=es", "/s/BCDFGH"]);
  await frameIn(page, 2).sees("There is no page at this address.");
});
