// Reads stats that a player copied from another game, and names whatever cannot be true of them.
import { Failure } from "../../common/failure";
import { msg, type Message } from "../../common/message";
import { RULES, type GameName } from "../../engine/games";
import { sumOf, type Brought } from "../../results/stats";

type Typed = string | number | undefined;

export type TypedStats = Partial<Record<"played" | "won" | "winPercent" | "streak" | "bestStreak", Typed>> & {
  distribution?: Typed[];
};

const MOST_GAMES = 99_999;

/** Digits, perhaps in thousands as any country writes them. */
const COUNT = /^(\d+|[1-9]\d{0,2}([ ,.'’]\d{3})+)$/;
const PERCENTAGE = /^%? ?(\d+(?:[.,]\d+)?) ?%?$/;

function refuse(message: Message): never {
  throw new Failure("bad_stats", message);
}

/** A dash is how a table says "none". */
const tidy = (typed: Typed = ""): string =>
  `${typed}`
    .replace(/[\uff01-\uff5e]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/^[-–—]$/, "");

function countIn(typed: Typed, field: Message): number | undefined {
  const text = tidy(typed);
  if (!text) return undefined;
  if (!COUNT.test(text)) refuse(msg("“{field}” must be a whole number, in digits alone.", { field }));
  const count = Number(text.replace(/\D/g, ""));
  if (count > MOST_GAMES) refuse(msg("“{field}” can be {most} at most.", { field, most: MOST_GAMES }));
  return count;
}

function percentageIn(typed: Typed): number | undefined {
  const text = tidy(typed);
  if (!text) return undefined;
  const percentage = Number(PERCENTAGE.exec(text)?.[1]!.replace(",", "."));
  return percentage <= 100 ? percentage : refuse(msg("The win percentage must be a number from 0 to 100."));
}

function distributionIn(typed: Typed[], game: GameName): number[] {
  const { perfectScore, defaultLimit } = RULES[game];
  // Where a score can be 0 it counts misses, and the last miss loses.
  const worst = perfectScore === 0 ? defaultLimit - 1 : defaultLimit;
  const counts = typed.map((each, score) => countIn(each, msg("Row {score} of the chart", { score })) ?? 0);
  const score = counts.findIndex((count, at) => count > 0 && (at < perfectScore || at > worst));
  if (score >= 0) refuse(msg("No win in this game has a score of {score}.", { score }));
  return Array.from({ length: defaultLimit + 1 }, (_, at) => counts[at] ?? 0);
}

/** The wins, from whichever of a count, a percentage and the chart were given. They must all agree. */
function winsIn(typed: TypedStats, played: number, charted: number, longestStreak: number): number {
  // Some games round their percentage, and some cut it short.
  const fits = (wins: number, percentage: number): boolean => Math.abs((100 * wins) / played - percentage) < 1;
  const isPercentage = tidy(typed.won).includes("%");
  const percentages = [typed.winPercent, isPercentage ? typed.won : ""].flatMap((each) => percentageIn(each) ?? []);
  const counted = isPercentage ? undefined : countIn(typed.won, msg("Games won"));
  // A count that differs from the chart's may be its percentage, without the sign.
  if (charted > 0 && counted !== undefined && counted !== charted && !fits(charted, counted))
    refuse(msg("The chart adds up to {charted}, but the games won are {won}.", { charted, won: counted }));

  const estimate = (percentage: number): number => {
    const nearest = Math.round((played * percentage) / 100);
    return longestStreak <= played && fits(longestStreak, percentage) ? Math.max(nearest, longestStreak) : nearest;
  };
  const won = charted || (counted ?? percentages.map(estimate)[0]);
  if (won === undefined) refuse(msg("Give the win percentage, the games won or the chart."));
  if (won > played) refuse(msg("There are more wins ({won}) than games played ({played}).", { won, played }));

  const given = percentages.find((percentage) => !fits(won, percentage));
  if (given === undefined) return won;
  const actual = Math.round((100 * won) / played);
  return refuse(
    charted > 0
      ? msg("The chart adds up to {won} of {played} games, which is {actual}%, not {given}%.", {
          won,
          played,
          actual,
          given,
        })
      : msg("Winning {won} of {played} games is {actual}%, not {given}%.", { won, played, actual, given }),
  );
}

export function readTypedStats(typed: TypedStats, game: GameName): Omit<Brought, "lastDay"> {
  const played = countIn(typed.played, msg("Games played"));
  if (!played) refuse(msg("Give the number of games that you played."));
  const streak = countIn(typed.streak, msg("Current streak")) ?? 0;
  const best = countIn(typed.bestStreak, msg("Best streak")) ?? streak;
  const distribution = distributionIn(typed.distribution ?? [], game);
  if (streak > best)
    refuse(msg("The current streak ({streak}) is longer than the best streak ({best}).", { streak, best }));
  const inStreaks = streak === best ? best : streak + best;
  const won = winsIn(typed, played, sumOf(distribution), inStreaks);
  if (best > won) refuse(msg("A streak of {best} needs more wins than {won}.", { best, won }));
  if (inStreaks > won)
    refuse(msg("A streak of {best} and another of {streak} need more wins than {won}.", { best, streak, won }));
  // One win is a streak of one.
  return { played, won, streak, bestStreak: Math.max(best, Math.min(won, 1)), distribution };
}
