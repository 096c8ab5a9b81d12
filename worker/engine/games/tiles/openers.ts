import { wholeField, wordAt, type Dictionary, type Pool } from "../../search/pool";
import type { Position } from "../../search/position";
import type { Outlook } from "../../search/review";
import { weighTiles } from "./advice";
import { shortlist } from "./shortlist";

const SCORINGS = 20_000_000;
const KEPT = 12;

/** The best familiar first guesses by mean and by worst case. */
export function findOpeners(pool: Pool, dictionary: Dictionary): string[] {
  const field = wholeField(pool.size);
  const position: Position = {
    length: pool.length,
    limit: Infinity,
    strict: "off",
    turns: [],
    pool,
    field,
    dictionary,
  };
  const outlooks = [...shortlist(position, [])]
    .slice(0, SCORINGS / pool.size)
    .map((word) => weighTiles(position, wordAt(dictionary, word), false));
  const bestBy = (measure: (outlook: Outlook) => number): Outlook[] =>
    outlooks.toSorted((a, b) => measure(a) - measure(b) || a.cost - b.cost).slice(0, KEPT);
  const byWorst = bestBy((outlook) => outlook.worst);
  const alternating = bestBy((outlook) => outlook.cost).flatMap((outlook, rank) => [outlook, byWorst[rank]!]);
  return [...new Set(alternating.map((outlook) => outlook.guess))];
}
