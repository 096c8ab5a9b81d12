import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { quartetSummary } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { winningLine, wrongGuesses } from "../support/player";
import { launchFirefox } from "./firefox";
import { CLASSROOM, startProxy } from "./proxy";
import { launchWebKit } from "./webkit";

// These browsers keep the real date, so the server does too, and the games are free ones.
const server = sharedServer({ now: null });

const winning = async (game) => winningLine(game, await server.answerOf(game), 2);
const asWord = (guess) => [...guess, "Enter"];
const asLetter = (guess) => [guess];

/** Each game: its guesses, which are played until it ends; the keys for one guess; and what it shares. */
const GAMES = [
  { mode: "tiles", line: winning, keys: asWord, heading: "Tiles 2/6" },
  { mode: "hangman", line: winning, keys: asLetter, heading: "Hangman 2/8 misses" },
  {
    mode: "quartet",
    line: (game) => server.answersOf(game),
    keys: asWord,
    heading: "Quartet 4/9",
    rows: quartetSummary,
  },
  { mode: "evil-tiles", line: wrongGuesses, keys: asWord, heading: "Tiles 😈 X/6" },
  { mode: "evil-hangman", line: () => [..."zqxjkvwfybghmp"], keys: asLetter, heading: "Hangman 😈 X/8 misses" },
];

const SHARE = ".result .share button";
const EMOJI = { G: "🟩", Y: "🟨", "-": "🟥" };

describe.each([
  ["Firefox", launchFirefox],
  ["WebKit", launchWebKit],
])("in %s over plain http", (name, launch) => {
  let proxy, page;
  beforeAll(async () => {
    proxy = await startProxy(server);
    page = await launch(proxy.port);
    await page.goto(`http://${CLASSROOM}/credits`);
    await page.evaluate(() => localStorage.setItem("mystery-word:welcomed", "true"));
  });
  afterAll(async () => {
    await page?.close();
    proxy.stop();
  });

  const textOf = (selector) => page.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  const takesClicks = (selector) =>
    page.evaluate((wanted) => getComputedStyle(document.querySelector(wanted)).pointerEvents !== "none", selector);
  const clickKey = (key) =>
    page.click(key.length > 1 ? `.key[aria-label=${key}]` : `.key:not(.wide)[aria-label^=${key.toUpperCase()}]`);

  /** The game that the page last saved, as the server sees it. */
  const savedGame = () =>
    page.evaluate(async () => {
      const [{ id, state }] = JSON.parse(localStorage.getItem("mystery-word:games"));
      const request = { method: "POST", headers: { "content-type": "application/json" } };
      return (await fetch(`/api/games/${id}/resume`, { ...request, body: JSON.stringify({ state }) })).json();
    });

  async function share() {
    // A new dialog ignores clicks for a moment.
    await expect.poll(() => takesClicks(SHARE)).toBe(true);
    await page.click(SHARE);
    await expect.poll(() => textOf(".share [role=status]")).toContain("Result copied");
  }

  async function open(mode) {
    await page.goto(`http://${CLASSROOM}/new/${mode}`);
    await expect.poll(() => textOf(".status b")).toMatch(/left/);
  }

  async function pasted() {
    await page.goto(`http://${CLASSROOM}/robots.txt`);
    await page.evaluate(() => document.body.replaceChildren(document.createElement("textarea")));
    await page.click("textarea");
    await page.paste();
    const value = () => page.evaluate(() => document.querySelector("textarea").value);
    await expect.poll(value).not.toBe("");
    return value();
  }

  test.each(GAMES)(
    "$mode is played by keys and clicks, and its grid is copied",
    async ({ mode, line, keys, heading, rows = (game) => game.grid }) => {
      await open(mode);
      expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);

      let game = await savedGame();
      for (const [turn, guess] of (await line(game)).entries()) {
        if (game.status !== "playing") break;
        for (const key of keys(guess)) await (turn % 2 ? clickKey(key) : page.press(key));
        await expect.poll(async () => (game = await savedGame()).turns[turn]?.guess).toBe(guess);
      }

      await expect.poll(() => textOf(".result h2")).toContain(game.answers.join(" "));
      expect(await textOf(".result")).toContain(game.evil ? "seals no word" : "Fair play checked");
      await share();
      expect(await textOf("button:focus")).toBe("Share");
      const grid = rows(game)
        .filter(Boolean)
        .map((row) => row.replace(/./g, (mark) => EMOJI[mark]));
      expect(await pasted()).toBe([`Mystery Word ${heading}`, "", ...grid, `${CLASSROOM}/?language=en`].join("\n"));
    },
  );

  // WebKitGTK sends the event as Safari does, but copies whatever the answer.
  test.runIf(name === "WebKit")("Share cancels `beforecopy`, which Safari needs when nothing is selected", async () => {
    await open("tiles");
    for (const key of asWord(await server.answerOf(await savedGame()))) await page.press(key);
    await expect.poll(() => textOf(SHARE)).toBe("Share");
    await page.evaluate(() => addEventListener("beforecopy", (event) => (window.cancelled = event.defaultPrevented)));
    await share();
    expect(await page.evaluate(() => window.cancelled)).toBe(true);
  });
});
