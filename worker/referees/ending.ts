import { phaseOf } from "../common/days";
import { writeKey } from "../common/leaderboard-key";
import { RULES } from "../engine/games";
import { leaderboardKeyOf, statusOfGame, type GameRecord } from "../match/record";
import type { Ending } from "../results/store";

/** A game as `results` would file it. */
export function endingOf(record: GameRecord, now: number): Ending {
  const { player, strict, source, date } = record;
  const rules = RULES[record.game];
  const won = statusOfGame(record) === "won";
  const mayBeListed =
    !("byMaker" in source && source.byMaker) && (source.kind === "challenge" || phaseOf(date, now) !== "past");
  return {
    ...writeKey(leaderboardKeyOf(record)),
    player,
    strict,
    won,
    listed: won && mayBeListed,
    score: rules.spent(record),
    grid: rules.grid(record).join("\n"),
  };
}
