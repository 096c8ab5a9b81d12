import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { faultsOn } from "./audit";
import { guessesSent, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const SPANISH = [
  { word: "canción", hint: "song" },
  { word: "Perú", hint: "Its capital is Lima" },
];

/** A test browser has no voices. These come when `install` is called, and note what they are given to say. */
function standInVoices() {
  let voices = [];
  window.said = [];
  window.SpeechSynthesisUtterance = class extends EventTarget {
    constructor(text) {
      super();
      this.text = text;
    }
  };
  speechSynthesis.getVoices = () => voices;
  speechSynthesis.speak = ({ text, voice }) => window.said.push(`${voice.lang} ${text}`);
  window.install = (installed) => {
    voices = installed;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  };
}

const UNFIT_VOICES = [
  { lang: "es-ES", localService: false },
  { lang: "en-GB", localService: true },
];
const VOICES = [...UNFIT_VOICES, { lang: "es-MX", localService: true }];

const install = (page, voices) => page.evaluate((given) => window.install(given), voices);
const said = (page) => page.evaluate(() => window.said);
const fieldOf = (page) => page.field("Your spelling");
const triesOn = (page) => page.locator(".try").evaluateAll((rows) => rows.map((row) => row.ariaLabel));

async function makeSet(language, words) {
  const teacher = server.player();
  return { teacher, ...(await teacher.ok("POST", "/sets", { title: "Week 3", game: "spell", language, words })) };
}

async function join(path) {
  const page = await profile(server, PHONE);
  await page.addInitScript(standInVoices);
  await page.goto(path);
  await page.getByRole("textbox").fill("Ana");
  await page.keyboard.press("Enter");
  return page;
}

async function spell(page, text, standing) {
  await fieldOf(page).fill(text);
  await page.keyboard.press("Enter");
  await page.sees(standing);
}

test("a pupil spells a set and practises a lost word, and the teacher sees the misspellings", async () => {
  const set = await makeSet("es", SPANISH);
  const ana = await join(`/s/${set.code}`);
  const sent = guessesSent(ana);
  await fieldOf(ana).waitFor();
  await install(ana, VOICES);
  const aids = ["autocorrect", "autocomplete", "autocapitalize", "spellcheck", "writingsuggestions"];
  expect(await Promise.all(aids.map((aid) => fieldOf(ana).getAttribute(aid)))).toEqual([
    "off",
    "off",
    "none",
    "false",
    "false",
  ]);

  await spell(ana, "!", "That has no letters");
  await spell(ana, " Cansion ", "2 tries left");
  await spell(ana, "CANSION", "You have already tried");
  await spell(ana, "cación", "1 try left");
  expect(await triesOn(ana)).toEqual([
    "cansion: c, a, n, s (wrong or extra), i, o (check the accent), n",
    "cación: c, a, (something is missing), c, i, ó, n",
  ]);
  expect([await faultsOn(ana), await ana.button("Listen").count()]).toEqual([[], 0]);
  await ana.keyboard.type("cancn");
  await ana.keyboard.press("ArrowLeft");
  await ana.button("ó").tap();
  await ana.keyboard.press("ArrowLeft");
  await ana.keyboard.type("i");
  await ana.reload();
  expect(await fieldOf(ana).inputValue()).toBe("canción");
  await ana.button("Check").dblclick();
  await ana.sees("Solved in 3 tries");
  expect(sent).toEqual(["Cansion", "CANSION", "cación", "canción"]);

  await ana.link("Next word").click();
  await ana.sees("Lima");
  await spell(ana, "p", "2 tries left");
  await spell(ana, "peru", "1 try left");
  await spell(ana, "=peru", "Out of tries");
  await ana.link("See how you did").click();
  await ana.link("Practise these words").click();
  await install(ana, UNFIT_VOICES);
  await ana.sees("Look, say, cover");
  expect(await ana.button("Listen").count()).toBe(0);
  await install(ana, VOICES);
  await ana.button("Listen").click();
  expect([await said(ana), await ana.locator(".study b").textContent()]).toEqual([["es-MX Perú"], "Perú"]);
  expect(await faultsOn(ana)).toEqual([]);
  await ana.button("Cover it and write").click();
  await fieldOf(ana).waitFor();
  expect(await ana.locator("main").innerHTML()).not.toMatch(/perú/i);
  await spell(ana, "peru\u0301", "Solved in 1 try");

  const desk = await profile(server);
  await desk.become(set.teacher);
  await desk.goto(`/sets/${set.id}`);
  await desk.sees("cansion");
  expect(await faultsOn(desk)).toEqual([]);
  const [download] = await Promise.all([desk.waitForEvent("download"), desk.button("Download CSV").click()]);
  const lastRow = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n")
    .at(-1);
  expect(lastRow).toBe(`Commonest misspellings,,"cación (1), cansion (1)","'=peru (1), p (1), peru (1)"`);
});

test("an Arabic jumble is tapped or composed from right to left, and a try stays joined", async () => {
  const set = await makeSet("other", [{ word: "كتاب" }]);
  const ana = await join(`/s/${set.code}`);
  for (const letter of "كتب") await ana.button(letter).tap();
  expect(await fieldOf(ana).evaluate((field) => getComputedStyle(field).direction)).toBe("rtl");
  await ana.keyboard.press("Enter");
  await ana.sees("2 tries left");
  expect(await ana.locator(".try > p").textContent()).toBe("كتب");
  const lefts = await ana
    .locator(".try .tile")
    .evaluateAll((tiles) => tiles.map((tile) => tile.getBoundingClientRect().x));
  expect(lefts).toHaveLength(4);
  expect(lefts).toEqual(lefts.toSorted((a, b) => b - a));
  expect(await faultsOn(ana)).toEqual([]);

  const inputMethod = await ana.context().newCDPSession(ana);
  for (const text of ["ki", "kitab"])
    await inputMethod.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  await inputMethod.send("Input.insertText", { text: "كتاب" });
  await ana.keyboard.press("Enter");
  await ana.sees("Solved in 2 tries");
});

test("a refused guess of one letter comes back, and a lost reply costs no second try", async () => {
  const set = await makeSet("en", [{ word: "café", hint: "It serves coffee" }]);
  const ana = await join(`/s/${set.code}`);
  const refusal = { status: 400, json: { error: { code: "bad_request", message: "Not this time." } } };
  await ana.route("**/guesses", (route) => route.fulfill(refusal), { times: 1 });
  await spell(ana, "c", "Not this time.");
  expect(await fieldOf(ana).inputValue()).toBe("c");

  // The newer route comes first. The older one stops the page's own retry, which would take the message away.
  await ana.route("**/guesses", (route) => route.abort());
  await ana.route("**/guesses", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await spell(ana, "Cafe", "Your move is safe");
  await ana.reload();
  await ana.unrouteAll();
  await ana.button("é").waitFor();
  expect([await ana.standing(), await triesOn(ana)]).toEqual(["2 tries left", ["cafe: c, a, f, e (check the accent)"]]);
});

test("a presenter's screen dictates the word, and draws it only when the round ends", async () => {
  const set = await makeSet("es", SPANISH.slice(1));
  const screen = await profile(server);
  await screen.addInitScript(standInVoices);
  await screen.become(set.teacher);
  await screen.goto("/rooms");
  await screen.field("Week 3").check();
  await screen.button("Open the room").click();
  const code = (await screen.locator(".code").textContent()).replace(" ", "");
  const ana = await join(`/r/${code}`);
  await ana.sees("Accents count");
  await install(ana, VOICES);
  await screen.button("Start the game").click();
  await ana.sees("Get ready");
  const { startsAt } = await set.teacher.get(`/rooms/${code}`);
  await server.control({ now: new Date(startsAt).toISOString(), atOnce: true });
  for (const page of [screen, ana]) await page.evaluate(() => dispatchEvent(new Event("focus")));

  await screen.sees("This device has no voice");
  expect(await screen.button("Say it again").count()).toBe(0);
  await install(screen, VOICES);
  await expect.poll(() => said(screen)).toEqual(["es-MX Perú"]);
  await spell(ana, "peru", "2 tries left");
  await screen.locator(".rivals i").first().waitFor();
  await screen.button("Say it again").click();
  expect([await said(screen), await said(ana)]).toEqual([["es-MX Perú", "es-MX Perú"], []]);
  expect(await screen.content()).not.toMatch(/perú/i);
  expect([await faultsOn(screen), await faultsOn(ana)]).toEqual([[], []]);

  await spell(ana, "Perú", "Place 1 of 1");
  expect(await screen.locator(".answer b").innerText()).toBe("Perú");
});
