import { expect, test } from "vitest";
import { RULES } from "../../worker/engine/games";
import { commonLetter, afterTurn } from "../support/bots";
import { challengePath, PHONE } from "../support/browser";
import { ownServer, sharedServer } from "../support/fixtures";
import { plainMarks } from "../support/plain-rules";
import { opening } from "../support/words";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const emoji = (marks) => marks.replace(/./g, (mark) => ({ G: "🟩", Y: "🟨", "-": "🟥" })[mark]);

test("a newcomer gives a name, wins today's Tiles, copies the grid and finds their name on the leaderboard", async () => {
  const own = await ownServer({ secret: null });
  const page = await profile(own, { firstVisit: true, reducedMotion: "no-preference" });
  await page.goto("/");
  await page.getByLabel("Your name").waitFor();
  await page.enter("Ada");
  await page.sees("Hello, Ada");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.rows()).toEqual([]);

  const answer = await page.answer();
  for (const key of ["C", "A", "R", "E", "S", "Enter"]) await page.button(key).click();
  await page.sees("5 tries left");
  await page.enter(answer);
  const result = page.getByRole("region", { name: "Result" });
  await page.button("Fair play checked").waitFor();
  expect(await result.textContent()).toContain(own.lexicon.define(answer)[0].text);
  expect(await result.getByRole("timer").textContent()).toBe("New puzzles in 11:30:00");

  await page.sees("1-day streak · Place 1 of 1");
  await page.button("Share").click();
  await page.sees("Result copied");
  expect(await page.clipboard()).toBe(
    `Mystery Word Tiles #359 2/6\n\n${emoji(plainMarks("cares", answer))}\n🟩🟩🟩🟩🟩\n${new URL(own.url).host}/daily/tiles/2026-12-25?language=en`,
  );
  await result.getByRole("link", { name: "Leaderboard" }).click();
  await page.getByRole("row", { name: "1 Ada you 2" }).waitFor();
  await page.goBack();
  await result.waitFor();
  await page.link("Daily Tiles , won").waitFor();
});

test("a player who skipped is asked for a name at the first win, and a refused name stays in its field", async () => {
  const page = await profile(server, { firstVisit: true, ...PHONE });
  await page.open();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  for (const word of ["cares", await page.answer()]) await page.enter(word);
  await page.button("Add your name").click();
  const field = page.getByLabel("Your name, for the leaderboard");
  await field.fill("<Grace>");
  await page.button("Save").click();
  await page.sees("Use letters or digits");
  expect(await field.inputValue()).toBe("<Grace>");
  await field.fill("Grace");
  await page.button("Save").click();
  await page.sees("Saved. You are Grace.");
  await page.goto("/leaderboard");
  await page.getByRole("rowheader", { name: "Grace you" }).waitFor();
});

test("the evil Hangman daily is won by the commonest letters, with its count and chart", async () => {
  const page = await profile(server);
  await page.open("/daily/evil-hangman");
  const api = await page.asPlayer();
  const { id } = await page.latestSave();
  let game = await api.get(`/games/${id}`);
  let position = opening(game.length);
  while (game.status === "playing") {
    await page.sees(`${game.remaining.toLocaleString("en")} word`);
    const guess = commonLetter()(position);
    await page.keyboard.press(guess);
    await page.getByRole("button", { name: new RegExp(`^${guess}, (correct|absent)|^Share`, "i") }).waitFor();
    game = await api.get(`/games/${id}`);
    position = afterTurn(RULES.hangman, position, {
      guess,
      reply: game.turns.at(-1).positions.reduce((bits, at) => bits | (1 << at), 0),
    });
  }
  expect(game.status).toBe("won");
  const chart = page.getByRole("table", { name: "Words it could hide behind" });
  await chart.waitFor();
  expect(await chart.getByRole("cell").allTextContents()).toEqual(
    game.remainingByTurn.filter((_, turn, counts) => counts[turn - 1] !== 1).map((count) => count.toLocaleString("en")),
  );
  await page.button("Share").click();
  await expect
    .poll(page.clipboard)
    .toContain(`Mystery Word Hangman #359 😈 ${game.score}/8 misses\n\n${emoji(game.grid[0])}\n`);
});

test("Hangman shows its pattern, pops a balloon for each miss, and charges once for a repeat", async () => {
  const page = await profile(server);
  await page.open(await challengePath(server, "hangman", "bombard"));
  await page.keyboard.type("aBdz");
  await page.getByRole("img", { name: "held up by 7 of 8 balloons" }).waitFor();
  await page.getByRole("img", { name: "7 letters: B blank blank B A blank D" }).waitFor();
  await page.keyboard.type("z");
  await page.sees("You have already tried Z.");
  await page.keyboard.type("7");
  await page.sees("Use only the letters A to Z.");
  expect(await page.standing()).toBe("7 misses left");
});

test("free play keeps its settings for the next word, and giving up shows the answer", async () => {
  const page = await profile(server);
  await page.open();
  await page.link("Free play").click();
  await page.getByRole("radio", { name: "3", exact: true }).check();
  await page.getByRole("slider", { name: "Tries" }).fill("4");
  await page.link("Play Tiles").click();
  await page.sees("4 tries left");
  const [first, answer] = [page.url(), await page.answer()];
  await page.button("Give up").click();
  await page.button("Show the word").click();
  await page.getByRole("heading", { name: `You gave up ${answer}` }).waitFor();
  await page.link("Play again").click();
  await page.sees("4 tries left");
  expect([page.url() === first, answer.length, await page.locator(".tile").count()]).toEqual([false, 3, 12]);
});

test("a free game takes a new strict mode until its first guess, and is carried on with its settings", async () => {
  const page = await profile(server);
  await page.open("/new/tiles?length=4");
  await page.link("Home").click();
  await page.getByRole("link", { name: "Settings" }).click();
  await page.getByRole("radio", { name: "Ultra" }).check();
  await page.evaluate(() => history.go(-2));
  await page.sees("Free play · ultra");
  await page.enter("cats");
  await page.sees("5 tries left");
  await page.link("Free play").click();
  await page.link("Carry on with your last game").click();
  await page.sees("5 tries left");
  await page.enter(await page.answer());
  expect(await page.link("Play again").first().getAttribute("href")).toBe("/new/tiles?length=4");
});

test("the rules lead back to the challenge that a newcomer opened, and Play without a name skips", async () => {
  const page = await profile(server, { firstVisit: true });
  await page.open(await challengePath(server, "tiles", "crane"));
  await page.button("Play").click();
  await page.link("Help").click();
  await page.button("Got it").click();
  await expect.poll(() => page.locator(".status small").textContent()).toBe("Challenge");
});

test("a named player's free game with the defaults goes on the open board", async () => {
  const page = await profile(server);
  const opal = await server.player().named("Opal");
  await opal.win({ game: "tiles", ranked: true }, 4);
  await page.become(opal);
  await page.open("/new/tiles");
  await page.sees("Ranked free play");
  await page.enter(await page.answer());
  await page.locator(".result").getByRole("link", { name: "Leaderboard" }).click();
  await page.locator("section", { hasText: "Best of the day" }).getByRole("row", { name: "Opal you 1" }).waitFor();
  expect(await page.getByRole("radio", { name: "Free play" }).isChecked()).toBe(true);
});

test("settings: hard mode is enforced and starred, and the theme and keys are remembered", async () => {
  const page = await profile(server);
  const path = await challengePath(server, "tiles", "cynic");
  await page.open(path);
  await page.goto("/settings");
  for (const name of ["Hard", "High contrast", "Dvorak"]) await page.getByRole("radio", { name, exact: true }).check();
  await page.open(path);
  expect((await page.locator(".key").allTextContents()).join("")).toBe("Enterpyfgcrlaoeuidhtnsqjkxbmwvz");
  await page.enter("cecum");
  await page.enter("candy");
  await page.sees("Hard mode: the word needs two Cs.");
  expect(await page.rows()).toEqual(["cecum", "candy"]);
  for (const _ of "andy") await page.keyboard.press("Backspace");
  await page.enter("ynic");
  await page.button("Share").click();
  await expect.poll(page.clipboard).toContain("Mystery Word Tiles challenge 2/6*\n\n🟧⬛🟦⬛⬛\n🟧🟧🟧🟧🟧\n");
});

test("the theme follows the system until one is chosen", async () => {
  const page = await profile(server, { colorScheme: "dark" });
  const theme = () => page.locator("html").getAttribute("data-theme");
  await page.goto("/settings");
  await expect.poll(theme).toBe("dark");
  await page.emulateMedia({ contrast: "more" });
  await expect.poll(theme).toBe("contrast");
  await page.getByRole("radio", { name: "Light" }).check();
  expect(await theme()).toBe("light");
});

test("an answer that does not match the first commitment fails the fairness check", async () => {
  const page = await profile(server);
  await page.open();
  await page.route("**/guesses", async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), answers: ["swaps"] } }),
  );
  await page.enter(await page.answer());
  await page.getByRole("alert").getByText("The fairness check failed.").waitFor();
  expect(await page.getByText("Fair play checked").count()).toBe(0);
});

test("the review opens on the whole game, a turn is a tap away, and none of it is loaded before", async () => {
  const page = await profile(server);
  const loaded = [];
  page.on("request", (request) => loaded.push(request.url()));
  await page.open(await challengePath(server, "tiles", "moist"));
  for (const word of ["crane", "error", "moist"]) await page.enter(word);
  await page.link("Review").waitFor();
  expect(loaded.filter((url) => url.includes("review"))).toEqual([]);
  await page.link("Review").click();
  await page.sees("Turn 2 mattered most");
  expect(await page.rows()).toEqual(["crane", "error", "moist"]);
  await page.sees("Nobody else has a ranked win at this puzzle.");
  await page
    .locator(".whole")
    .getByText(/^Solved in \d tries$/)
    .waitFor();
  await page.button("Share with skill and luck").click();
  await expect.poll(page.clipboard).toMatch(/^Mystery Word Tiles challenge 3\/6\n[^a-z]+\nSkill \d+ · Luck \d+\n\S+$/u);
  await page.getByRole("link", { name: "Turn 1 of 3" }).click();
  await page.sees(`left of ${server.lexicon.current.list(5).size.toLocaleString("en")} possible answers`);
  await page.button("Next turn").click();
  await page.sees("This guess could not have been the answer: you knew there was no R.");
  await page.reload();
  await page.sees("Turn 2 of 3");
});

test.each([
  ["quartet", "Find four hidden words", "cares"],
  ["hangman", "Each miss pops a balloon", "e"],
])("past the welcome, %s gives its rules until this browser has played it", async (game, rules, guess) => {
  const page = await profile(server);
  await page.open(`/daily/${game}`);
  await page.sees(rules);
  await page.enter(guess);
  await page.waitForFunction((key) => localStorage.getItem(key), `mystery-word:played-${game}`);
  expect(await page.getByText(rules).count()).toBe(0);
  await page.open(`/new/${game}`);
  expect(await page.getByText(rules).count()).toBe(0);
});
