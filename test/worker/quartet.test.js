import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { addDays, FIRST_DAY } from "../../worker/common/days";
import { deriveKeys } from "../../worker/keys/keys";
import { dailyWords } from "../../worker/match/deal";
import { ownServer, sharedServer } from "../support/fixtures";
import { plainMarks } from "../support/plain-rules";
import { answersUnder, recordOf, SECRET, TODAY } from "../support/server";
import { lexicon, range } from "../support/words";

const server = sharedServer();

const QUARTET = { game: "quartet", day: TODAY };
const WRONG = ["cares", "mints", "bulks", "jumps", "vexed", "whips"];

test("each guess is scored on four boards, a solved one takes no more rows, and the seal covers all four", async () => {
  const player = server.player();
  const start = await player.start(QUARTET);
  const answers = await server.answersOf(start);
  expect([new Set(answers).size, start.length, start.limit]).toEqual([4, 5, 9]);

  const midway = await player.play(start, [answers[2], "cares"]);
  expect(midway.grid).toEqual([
    answers.map((answer) => plainMarks(answers[2], answer)).join(" "),
    answers.map((answer, board) => (board === 2 ? "....." : plainMarks("cares", answer))).join(" "),
  ]);
  expect(midway.turns.map((turn) => turn.boards[2])).toEqual([Array(5).fill("correct"), null]);
  for (const hidden of answers.toSpliced(2, 1))
    expect(JSON.stringify([midway, recordOf(midway.state)])).not.toContain(`"${hidden}"`);

  const end = await player.play(midway, answers.toSpliced(2, 1));
  expect(end).toMatchObject({ status: "won", score: 5, left: 4, answers });
  expect(end.words.map((word) => word.definitions)).toEqual(answers.map(lexicon.define));
  expect(
    createHash("sha256")
      .update(`${end.salt}:${answers.join(",")}`)
      .digest("hex"),
  ).toBe(start.commitment);
});

test.each([
  [5, "won"],
  [6, "lost"],
])("after %i wrong guesses it is %s on the ninth try", async (wrong, status) => {
  const player = server.player();
  const start = await player.start({ game: "quartet" });
  const line = [...WRONG.slice(0, wrong), ...(await server.answersOf(start))].slice(0, 9);
  expect(await player.play(start, line)).toMatchObject({ status, score: 9 });
});

test("it has boards, stats, groups and an archive, after the four older modes", async () => {
  const own = await ownServer();
  const player = await own.player().named("Ada");
  const { id } = await player.ok("POST", "/groups", { name: "Family" });
  for (const settings of [QUARTET, { game: "quartet", ranked: true }, { game: "quartet", day: "2026-12-01" }]) {
    const game = await player.start(settings);
    await player.play(game, await own.answersOf(game));
  }
  await own.control();
  for (const board of ["daily", "open"])
    expect((await player.get(`/leaderboard?game=quartet&board=${board}`)).entries).toMatchObject([
      { name: "Ada", score: 4 },
    ]);
  expect((await player.get("/me")).stats[4]).toMatchObject({ game: "quartet", won: 1, streak: 1 });
  expect((await player.get("/me/today")).dailies.slice(4)).toMatchObject([
    { game: "quartet", evil: false, status: "won" },
  ]);
  expect((await player.get(`/groups/${id}?game=quartet`)).members[0].wins).toBe(1);
  expect((await player.get("/me/archive?game=quartet&month=2026-12")).days[0].status).toBe("won");
});

test("it has no evil mode, strict mode, challenge or review", async () => {
  const player = server.player();
  const end = await player.resign(await player.guess(await player.start(QUARTET), "cares"));
  for (const [path, body] of [
    ["/games", { game: "quartet", evil: true }],
    ["/games", { game: "quartet", strict: "hard" }],
    ["/challenges", { game: "quartet", word: "crane" }],
    [`/games/${end.id}/review`, { state: end.state, turn: 1 }],
  ])
    expect((await player.send("POST", path, body)).body.error.message).toMatch(/^This game has no /);
});

test("no word comes twice in a year of dailies, and a struck one moves no other", async () => {
  const keys = await deriveKeys(SECRET);
  const days = range(0, 364).map((offset) => addDays(FIRST_DAY, offset));
  const year = await Promise.all(
    days.map((day) => dailyWords(keys, lexicon.current, { game: "quartet", evil: false }, day)),
  );
  expect(new Set(year.flat()).size).toBe(4 * 365);

  const record = recordOf((await server.player().start(QUARTET)).state);
  const before = await answersUnder(keys, record, lexicon);
  const after = await answersUnder(keys, record, { ...lexicon, struckBy: () => [before[1]] });
  expect([after.toSpliced(1, 1), before.includes(after[1])]).toEqual([before.toSpliced(1, 1), false]);
});
