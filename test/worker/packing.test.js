import { describe, expect, test } from "vitest";
import { MODES } from "../../worker/engine/games/variant";
import { readRecord } from "../../worker/match/stored-record";
import { pack, unpack } from "../../worker/referees/d1/packing";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { recordOf, TODAY } from "../support/server";

// Inflected forms, which are never answers.
const GUESSES = { en: "cares", de: "grüße" };

const storedRecord = async (server, { id }) =>
  (await server.query("SELECT record FROM games WHERE id = ?", id))[0].record;

describe("a ranked game comes back from D1 as it went in", () => {
  const server = sharedServer();
  const variants = MODES.flatMap((mode) => Object.keys(GUESSES).map((language) => ({ ...mode, language })));

  test.each(variants)("$game, evil: $evil, in $language, packed", async (variant) => {
    const player = server.player();
    const guess = GUESSES[variant.language].slice(
      variant.game === "hangman" ? 3 : 0,
      variant.game === "hangman" ? 4 : 5,
    );
    for (const kind of [{ day: TODAY }, { ranked: true }]) {
      const start = await player.start({ ...variant, ...kind });
      const moved = await player.guess(start, guess);
      const resume = () => player.ok("POST", `/games/${start.id}/resume`, { state: start.state });
      expect(await resume()).toEqual(moved);
      const end = await player.resign(moved);
      expect(await resume()).toEqual(end);
      expect(await storedRecord(server, end)).toMatch(new RegExp(`^2 \\w{12} \\w{12} 0 \\d+ \\d+ ${guess}\\d+$`));
      const { games } = await player.get("/me/data");
      expect(games.find(({ id }) => id === end.id)).toMatchObject({
        grid: end.grid.join("\n"),
        turns: recordOf(end.state).turns,
      });
    }
  });

  test("a daily from an operator's list, packed with the day from which its rounds count", async () => {
    const record = readRecord({ ...recordOf((await server.player().start(DAILY)).state), origin: "2026-12-01" });
    const row = { ...record, board: "daily:tiles:classic", openedOn: TODAY, status: "playing" };
    const line = pack(record);
    expect(line).toMatch(/^2 \w{12} \w{12} 0 5 6 {2}2026-12-01$/);
    expect(unpack({ ...row, record: line })).toEqual(record);
  });

  test("a challenge, whole", async () => {
    const player = server.player();
    const game = await player.guess(await player.facing("tiles", "crane"), "cares");
    expect(JSON.parse(await storedRecord(server, game))).toEqual(recordOf(game.state));
  });
});

test("a start that is sent again after midnight gives a game that can be played", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  const start = () => player.start({ game: "tiles", ranked: true }, { headers: { "Idempotency-Key": "k".repeat(32) } });
  await start();
  await server.control({ now: "2026-12-26T00:00:01Z" });
  expect((await player.guess(await start(), "cares")).turns).toHaveLength(1);
});
