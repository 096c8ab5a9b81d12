import { expect, test } from "vitest";
import { readCatalogue } from "../../cli/text/catalogue";
import { markGuess, marksOf } from "../../worker/engine/games/tiles/marks";
import { indexOf } from "../../worker/engine/search/pool";
import { LANGUAGES } from "../../worker/words/languages";
import { challengePath } from "../support/browser";
import { TRANSLATED } from "../support/catalogues";
import { DAILY, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { englishFinder } from "../support/translate";
import { lexiconOf, wordsOf } from "../support/words";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const OTHERS = TRANSLATED.filter((language) => language !== "en");

const pageLanguage = (page) => page.locator("html").getAttribute("lang");
const keysOf = (page) => page.locator(".keyboard div").allTextContents();

/** Playwright sends no key event for a letter that a US keyboard lacks. */
async function press(page, ...keys) {
  for (const key of keys) await page.locator("body").dispatchEvent("keydown", typeof key === "string" ? { key } : key);
}

test.each(OTHERS)("a fresh browser set to %s wins a daily, with no English on screen", async (language) => {
  const page = await profile(server, { firstVisit: true, locale: `${language}-CH`, language });
  const englishOn = englishFinder(language);
  await page.open();
  const english = await englishOn(page);
  await page.button("Skip").click();
  expect((await keysOf(page))[1]).toBe(LANGUAGES[language].keyboard.split(" ")[1]);

  await press(page, ...LANGUAGES[language].alphabet.letters.at(-1).repeat(5), "Enter");
  await page.sees("is not in the word list");
  english.push(...(await englishOn(page)));
  const [answer, lexicon] = [await page.answer(), lexiconOf(language)];
  const other = wordsOf(lexicon.current.list(5)).find((word) => word !== answer);
  await press(page, ...Array(5).fill("Backspace"), ...other, "Enter", ...lexicon.spell(answer), "Enter");
  await page.sees("Fair play checked");
  english.push(...(await englishOn(page)));
  expect(await page.locator(".look-up a").getAttribute("href")).toBe(
    `https://${language}.wiktionary.org/wiki/${encodeURIComponent(lexicon.spell(answer))}`,
  );
  await page.link("Review").click();
  await page.sees("Skill");
  english.push(...(await englishOn(page)));
  expect([english, await pageLanguage(page)]).toEqual([[], language]);
});

test.each(TRANSLATED)("the rules' examples in %s are real words with true marks", (language) => {
  const catalogue = readCatalogue(language);
  const example = (context) => Object.values(catalogue[context])[0].msgstr[0];
  const [first, second, answer] = ["first", "second", "last"].map((which) => example(`the example's ${which} guess`));
  const words = [first, second, answer, example("a sample word of four letters")];
  expect(words.filter((word) => indexOf(lexiconOf(language).dictionary(word.length), word) < 0)).toEqual([]);
  expect([first, second].map((guess) => marksOf(markGuess(guess, answer), 5).join(" "))).toEqual([
    "absent present absent absent absent",
    "correct present present present absent",
  ]);
});

test("someone who already plays stays in English, by their storage or by their history", async () => {
  const stored = await profile(server, { locale: "de-DE" });
  await stored.open();
  expect(await pageLanguage(stored)).toBe("en");

  const player = await server.player().named("Ada");
  await player.win(DAILY);
  const cleared = await profile(server, { locale: "de-DE", firstVisit: true });
  await cleared.become(player);
  await cleared.goto("/", { waitUntil: "commit" });
  await cleared.sees("Solved in 1 try");
});

test("the welcome sets both languages, Settings sets them apart, and each keeps its own daily", async () => {
  const page = await profile(server, { firstVisit: true, locale: "sv-SE" });
  await page.open();
  await page.getByRole("dialog").getByRole("button", { name: "Language" }).click();
  await page.button("Español").click();
  await page.button("Omitir").click();
  await page.enter("suelo");
  await page.sees(/Quedan 5|Resuelto/);

  await page.goto("/settings");
  await page.getByRole("radio", { name: "Dvorak" }).check();
  await page.getByRole("group", { name: "Idioma de la interfaz" }).getByText("English").click();
  await page.getByRole("link", { name: /Daily Tiles.*in progress/ }).click();
  await page.sees("Daily #359 · Spanish");
  expect([await page.rows(), (await keysOf(page)).join("")]).toEqual([["suelo"], expect.stringMatching(/pyf.*ñ/)]);

  await page.button("Language").click();
  await page.button("English").click();
  await page.sees("6 tries left");
  expect((await page.latestSave()).path).toBe(`/daily/tiles/${TODAY}`);
});

test.each([
  ["es", "en"],
  ["en", "fr"],
])("a result shared in %s opens that puzzle on a device in %s, and changes no setting", async (language, other) => {
  const [sharer, reader] = await Promise.all(
    [language, other].map((code) => profile(server, { firstVisit: true, locale: code, language: code })),
  );
  await sharer.open();
  await sharer.button("Skip").click();
  const answer = await sharer.answer();
  await press(sharer, ...answer, "Enter");
  await sharer.button("Share").click();
  await sharer.sees("Result copied");
  await reader.open(`http://${(await sharer.clipboard()).split("\n").at(-1)}`);
  expect([await reader.answer(), await pageLanguage(reader)]).toEqual([answer, other]);
  await reader.open();
  expect(await reader.answers()).toEqual(
    await server.answersOf(await server.player().start({ ...DAILY, language: other })),
  );
});

test("a newcomer's welcome stays when a challenge turns out to be in another language", async () => {
  const page = await profile(server, { firstVisit: true });
  await page.open(await challengePath(server, "tiles", "Straße", "de"));
  await page.locator(".key", { hasText: "ẞ" }).waitFor();
  await page.field("Your name").fill("Ada");
  await page.button("Play").click();
  await expect.poll(() => page.locator(".status small").textContent()).toContain("Hello, Ada");
});

test("a challenge brings its alphabet: dead keys, AltGr, decomposed and pasted letters, and one ß", async () => {
  const page = await profile(server);
  await page.open(await challengePath(server, "tiles", "Straße", "de"));
  await page.button("ß").waitFor();
  await press(page, "Dead", "Shift", "A", "o", "\u0308", { key: "ß", ctrlKey: true, altKey: true }, "œ", "é", "ø");
  await page.sees("“Ø” is not one of this game’s letters.");
  expect(await page.locator(".current").innerText()).toMatch(/^Ä\sÖ\sẞ\sO\sE\sE$/);

  await press(page, ...Array(6).fill("Backspace"));
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", "Ha\u0308us");
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    dispatchEvent(new CompositionEvent("compositionend", { data: "ér" }));
  });
  await press(page, "Enter", ..."STRAẞE", "Enter");
  await page.getByRole("img", { name: "ß, correct" }).waitFor();
  expect([await page.rows(), await page.locator(".result h2 span").innerText()]).toEqual([
    ["häuser", "straẞe"],
    "STRAẞE",
  ]);
  await page.goto(`/review/${(await page.latestSave()).id}?turn=2`);
  await page.sees("Skill");
  expect(await page.locator("main").innerText()).not.toContain("STRASSE");
});

test("QWERTY types Russian by its keys' places, under a Latin layout from Settings, in a face fetched for it", async () => {
  const page = await profile(server);
  await page.addInitScript(() => localStorage.setItem("mystery-word:layout", '"dvorak"'));
  const fonts = [];
  page.on("request", (request) => request.resourceType() === "font" && fonts.push(request.url()));
  await page.open();
  expect(fonts.filter((address) => !address.includes("young-serif-capitals"))).toEqual([]);
  await page.open(await challengePath(server, "tiles", "ёжик", "ru"));
  await page.button("Ж").waitFor();
  await expect.poll(() => fonts.join()).toContain("literata-cyrillic");
  await page.enter("t;br");
  await page.sees("Solved in 1 try");
  expect([await page.rows(), await page.locator(".result h2 span").innerText()]).toEqual([["ежик"], "ЁЖИК"]);
});

test.each([
  ["tr", "en", "kişi", "KİŞİ"],
  ["en", "tr", "kiwi", "KIWI"],
  ["el", "en", "ήλιος", "ΗΛΙΟΣ"],
])("a word in %s has its own capitals on a page in %s", async (language, ofPage, word, capitals) => {
  const page = await profile(server);
  const shown = async (selector) => {
    await page.evaluate((code) => (document.documentElement.lang = code), ofPage);
    return (await page.locator(selector).first().innerText()).replace(/\s/g, "");
  };
  for (const game of ["tiles", "hangman"]) {
    await page.open(await challengePath(server, game, word, language));
    await page.button(capitals[1]).waitFor();
    expect(await shown(".keyboard")).toContain(capitals[1]);
    await press(page, ...(game === "tiles" ? [...word, "Enter"] : new Set(word)));
    await page.sees("Fair play checked");
    expect([await shown(".stage :is(.row, .word)"), await shown(".result h2 span")]).toEqual([capitals, capitals]);
    await page.goto(`/review/${(await page.latestSave()).id}?turn=1`);
    await page.sees("Skill");
    expect(capitals).toContain(await shown(".compare b"));
  }
});

test("a Polish game names the letter that it lacks", async () => {
  const page = await profile(server);
  await page.open("/daily/tiles?language=pl");
  await press(page, { key: "ż", code: "KeyZ", ctrlKey: true, altKey: true }, "v");
  await page.sees("“V” is not one of this game’s letters.");
  expect(await page.rows()).toEqual(["ż"]);
});
