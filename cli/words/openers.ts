import type { Outlook, Position } from "../../worker/games/contract";
import { TIER, wholeField, wordAt, type Dictionary, type Pool } from "../../worker/search/pool";
import { tiles } from "../../worker/games/tiles";
import { shortlist } from "../../worker/games/tiles/shortlist";

const SCORINGS = 20_000_000;
const KEPT = 12;

/** The best first guesses by mean and by worst case, from a far wider search than a request can afford. */
export function findOpeners(pool: Pool, dictionary: Dictionary): string[] {
  const position: Position = {
    length: pool.length,
    limit: tiles.defaultLimit,
    strict: "off",
    turns: [],
    pool,
    field: wholeField(pool.size),
    dictionary,
  };
  const outlooks = [...shortlist(position, [], TIER.obscure)]
    .slice(0, SCORINGS / pool.size)
    .map((word) => tiles.weigh(position, wordAt(dictionary, word), false));
  const bestBy = (measure: (outlook: Outlook) => number): Outlook[] =>
    outlooks.toSorted((a, b) => measure(a) - measure(b) || a.cost - b.cost).slice(0, KEPT);
  const byWorst = bestBy((outlook) => outlook.worst);
  const alternating = bestBy((outlook) => outlook.cost).flatMap((outlook, rank) => [outlook, byWorst[rank]!]);
  return [...new Set(alternating.map((outlook) => outlook.guess))];
}
