import { monthOf, phaseOf } from "../../common/days";
import { boardColumn } from "../../common/leaderboard-key";
import { sql } from "../../db/sql";
import { pointsFor } from "../../engine/games/variant";
import { leaderboardKeyOf, type GameRecord } from "../../match/record";
import { traitsOf } from "../../match/sources";
import { fileLadder } from "../../results/ladder";
import { fileMonth } from "../../results/months";
import { announceGame, listAttempt } from "../../results/set-table";
import { fileResult } from "../../results/store";
import { DEFAULT_LANGUAGE } from "../../words/languages";
import type { Consequences, GameRow } from "./store";

/** What a ranked move does to the boards. `row` is the game after it. */
export const consequencesOf =
  (before: GameRecord, row: GameRow, now: number): Consequences =>
  (millis) => {
    const { player, id, game, source, date, language = DEFAULT_LANGUAGE } = before;
    const key = leaderboardKeyOf(before);
    const isFiled = row.status !== "playing" && !traitsOf(source).isPrivate;
    const mayClimb = source.kind === "own" && !before.evil && phaseOf(date, now) === "live";
    const climb = {
      player,
      id,
      board: boardColumn("ladder", before),
      day: date,
      isFirstGuess: before.turns.length === 0 && row.turn === 1,
      points: row.won ? pointsFor(game, 1, row.score) : undefined,
    };
    const counts = sql`${millis} IS NOT NULL`;
    const isFirstMove = before.turns.length === 0;
    return [
      ...(isFiled ? fileResult(row, millis, now) : []),
      ...(isFiled && key.kind === "daily" ? [fileMonth(player, language, monthOf(key.day))] : []),
      ...(source.kind === "set" && row.status !== "playing" ? [announceGame(source.id, row)] : []),
      ...(source.kind === "challenge" && isFirstMove ? [listAttempt(source.challenge, row, now, counts)] : []),
      ...(mayClimb ? fileLadder(climb, counts) : []),
    ];
  };
