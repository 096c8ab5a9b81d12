import { expect, test } from "vitest";
import { PHONE, quartetSummary } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { plainMarks } from "../support/plain-rules";
import { TODAY } from "../support/server";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const NAMES = { G: "correct", Y: "present", "-": "absent" };
const EMOJI = { G: "🟩", Y: "🟨", "-": "🟥" };
/** Plurals are never answers. */
const WRONG = ["cares", "mints", "bulks", "jumps", "whips", "flags", "vases", "zones", "foxes"];

const marksOf = (guess, answer) => [...plainMarks(guess, answer)].map((symbol) => NAMES[symbol]);
const triesLeft = (page, left) => page.sees(`${left} ${left === 1 ? "try" : "tries"} left`);
const rowsOn = async (page, name) =>
  (await page.getByRole("group", { name, exact: true }).locator(".row").allTextContents()).filter(Boolean);

async function opened(path, options) {
  const page = await profile(server, options);
  await page.open(path);
  return [page, await page.answers()];
}

test("the daily is won, defined, checked and shared, and reaches the leaderboard, stats, archive and group", async () => {
  const page = await profile(server);
  const player = await server.player().named("Quinn");
  const group = await player.ok("POST", "/groups", { name: "Fours" });
  await page.become(player);
  await page.open();
  await page.getByRole("link", { name: "Daily Quartet" }).click();
  await triesLeft(page, 9);
  const answers = await page.answers();
  for (const word of ["cares", ...answers.toReversed()]) await page.enter(word);

  const result = page.getByRole("region", { name: "Result" });
  await result.getByRole("heading", { name: `Solved in 5 tries ${answers.join(" ")}` }).waitFor();
  await page.button("Fair play checked").click();
  await page.sees("The words match");
  for (const word of answers) expect(await result.textContent()).toContain(server.lexicon.define(word)[0].text);
  expect(await page.link("Review").count()).toBe(0);
  await page.button("Share").click();
  const game = await player.start({ game: "quartet", day: TODAY });
  const squares = quartetSummary(game).map((row) => row.replace(/./g, (mark) => EMOJI[mark]));
  await expect
    .poll(page.clipboard)
    .toBe(
      [
        "Mystery Word Quartet #359 5/9",
        "",
        ...squares,
        `${new URL(server.url).host}/daily/quartet/2026-12-25?language=en`,
      ].join("\n"),
    );

  await result.getByRole("link", { name: "Open the group" }).waitFor();
  await page.goto("/leaderboard?mode=quartet");
  await page.getByRole("row", { name: "1 Quinn you 5" }).waitFor();
  await page.link("Daily Quartet , won").waitFor();
  await page.goto("/stats?mode=quartet");
  await expect
    .poll(() => page.locator(".bars tr").allTextContents())
    .toEqual(["40", "51 · today", "60", "70", "80", "90"]);
  await page.goto("/archive?mode=quartet");
  await page.link("25 December, won, ranked").waitFor();
  await page.link("1 December, not played").click();
  await page.sees("Archive #335");
  await page.goto(`/groups/${group.id}?mode=quartet`);
  await expect
    .poll(() => page.locator(".grids .grid").evaluateAll((grids) => grids.map((grid) => grid.children.length)))
    .toEqual([5, 4, 3, 2]);
});

test("each board's result is spoken and on the keys, and a solved board takes no more rows", async () => {
  const [page, answers] = await opened("/new/quartet");
  const spoken = () => page.getByRole("status").textContent();
  const results = (guess) =>
    answers.map(
      (answer, place) =>
        `Word ${place + 1}: ${marksOf(guess, answer)
          .map((mark, at) => `${guess[at].toUpperCase()} ${mark}`)
          .join(", ")}`,
    );
  await page.enter("cares");
  await expect.poll(spoken).toBe(`${results("cares").join(". ")}. 8 tries left.`);
  const marks = answers.map((answer) => marksOf("cares", answer)[1]);
  const key = page.button(`A, ${marks.map((mark, place) => `${mark} in word ${place + 1}`).join(", ")}`);
  await key.waitFor();
  expect(await key.locator("i").evaluateAll((corners) => corners.map((corner) => corner.dataset.mark))).toEqual(marks);

  await page.enter(answers[1]);
  await expect.poll(spoken).toContain(`Word 2 is ${answers[1]}.`);
  await page.enter("mints");
  await expect.poll(spoken).toBe(`${results("mints").toSpliced(1, 1).join(". ")}. 6 tries left.`);
  await page.keyboard.type("bu");
  await expect.poll(() => rowsOn(page, "Word 1")).toEqual(["cares", answers[1], "mints", "bu"]);
  expect(await rowsOn(page, "Word 2, found")).toEqual(["cares", answers[1]]);
  expect(await page.getByRole("button", { name: /^M, \w+ in word 1, word 2 found, / }).count()).toBe(1);
});

test.each([
  [360, 640, 14],
  [320, 568, 11],
  [568, 320, 11],
])("at %i×%i every row is in view through nine tries, with letters of %i px or more", async (width, height, least) => {
  const [page, answers] = await opened("/new/quartet", { ...PHONE, viewport: { width, height } });
  for (const [turn, word] of WRONG.entries()) {
    await triesLeft(page, 9 - turn);
    await page.keyboard.type(word);
    await expect.poll(() => page.locator(".current").allTextContents()).toEqual(Array(4).fill(word));
    const seen = await page.evaluate(() => {
      const stage = document.querySelector(".stage").getBoundingClientRect();
      const tiles = [...document.querySelectorAll(".tile[role]")];
      const within = ({ top, bottom, left, right }) =>
        top > stage.top - 1 && bottom < stage.bottom + 1 && left > stage.left - 1 && right < stage.right + 1;
      return {
        inView: tiles.every((tile) => within(tile.getBoundingClientRect())),
        page: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
        letters: Math.min(...tiles.map((tile) => parseFloat(getComputedStyle(tile).fontSize))),
      };
    });
    expect(seen).toMatchObject({ inView: true, page: [width, height] });
    expect(seen.letters).toBeGreaterThanOrEqual(least);
    await page.keyboard.press("Enter");
  }
  await page.getByRole("heading", { name: `Out of tries ${answers.join(" ")}` }).waitFor();
});

test("no evil mode, hard mode, challenge or review is offered", async () => {
  const page = await profile(server);
  await page.goto("/settings");
  await page.getByRole("group", { name: "Hard mode for Tiles", exact: true }).getByLabel("Hard").check();
  await page.open("/daily/quartet");
  expect([await page.locator(".status small").textContent(), await page.getByRole("switch").count()]).toEqual([
    "Daily #359",
    0,
  ]);
  await page.enter("cares");
  await triesLeft(page, 8);
  await page.goto(`/review/${(await page.latestSave()).id}`);
  await page.sees("This game has no review.");

  await page.goto("/free?mode=evil-tiles");
  await page.getByRole("radio", { name: "Quartet" }).check();
  await page.link("Play Quartet").waitFor();
  expect([await page.getByRole("switch").count(), await page.getByText("Hard mode").count()]).toEqual([0, 0]);
  await page.link("Play Quartet").click();
  await triesLeft(page, 9);

  await page.goto("/challenge?mode=quartet");
  await page.getByRole("radio", { name: "Tiles", checked: true }).waitFor();
  expect(await page.getByRole("radio", { name: "Quartet" }).count()).toBe(0);
  for (const path of ["/daily/evil-quartet", "/challenge/quartet/anything"]) {
    await page.goto(path);
    await page.sees("There is no page at this address");
  }
});
