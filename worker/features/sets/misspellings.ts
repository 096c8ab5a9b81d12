// How a set's words were misspelled, for its maker.
import type { Misspelling } from "../../common/set-table";
import { rows, sql } from "../../db/sql";
import { RULES } from "../../engine/games";
import { attemptAt } from "../../results/set-table";
import type { Services } from "../../services/services";
import { readAttendance, type Attempt } from "./pupil-store";
import type { SetHead } from "./store";
import { noSuchWord } from "./words";

/** For each word. */
const LISTED = 5;
/** What one request affords. */
const PAGE_GAMES = 1000;

type Tries = Pick<Attempt, "status" | "guesses">;

/** Elsewhere a wrong guess is a probe, and no attempt to spell the word. */
const isSpelled = ({ game }: SetHead): boolean => RULES[game].freeText !== undefined;

/** Those of one word's games, the commonest first. A game repeats no guess, so `count` is of pupils. */
export function misspellingsIn(set: SetHead, games: (Tries | null | undefined)[]): Misspelling[] {
  if (!isSpelled(set)) return [];
  const counts = new Map<string, number>();
  for (const game of games)
    for (const guess of game?.guesses?.slice(0, game.status === "won" ? -1 : undefined) ?? [])
      counts.set(guess, (counts.get(guess) ?? 0) + 1);
  return Array.from(counts, ([guess, count]) => ({ guess, count }))
    .toSorted((a, b) => b.count - a.count || (a.guess < b.guess ? -1 : 1))
    .slice(0, LISTED);
}

/** `misspellings` has a list for each word from the one asked for. `next` is where to go on from. */
export type MisspellingsPage = { misspellings: Misspelling[][]; next: number | null };

export async function misspellingsPage(services: Services, set: SetHead, from = 0): Promise<MisspellingsPage> {
  if (from >= set.size) throw noSuchWord(set);
  if (!isSpelled(set)) return { misspellings: Array.from({ length: set.size - from }, () => []), next: null };
  const db = await services.database();
  const { count } = await readAttendance(db, set);
  const end = Math.min(set.size, from + Math.floor(PAGE_GAMES / Math.max(1, count)));
  const found = await rows<{ games: string }>(
    db,
    sql`SELECT json_group_array(json_array(CAST(day AS INTEGER), status, record -> '$.turns')) AS games
        FROM pupils CROSS JOIN games ON games.player = pupils.player
          AND games.id BETWEEN pupils.id || ${attemptAt("", from)} AND pupils.id || ${attemptAt("", end - 1)}
        WHERE set_id = ${set.id}`,
  );
  const games: [index: number, Attempt["status"], turns: { guess: string }[]][] = JSON.parse(found[0]!.games);
  const byWord = Array.from({ length: end - from }, (): Tries[] => []);
  for (const [index, status, turns] of games)
    byWord[index - from]!.push({ status, guesses: turns.map(({ guess }) => guess) });
  return { misspellings: byWord.map((tries) => misspellingsIn(set, tries)), next: end < set.size ? end : null };
}
