import { sha256 } from "hono/utils/crypto";
import { RULES, type Shown } from "../games";
import type { Strict } from "../games/contract";
import { left, spent, type Status } from "../games/progress";
import type { Definition } from "../words/lexicon";
import { puzzleNumber } from "../platform/days";
import { editionOf } from "./deal";
import { derivedId } from "../platform/keys";
import { signRecord, statusOfGame } from "./record";
import type { Services } from "../platform/services";
import type { Table } from "./open-game";

type Definitions = { definitions: Definition[]; definitionSource: "wordnet" | "oxford" };

export type Game = Shown &
  Partial<Definitions> & {
    id: string;
    state: string;
    evil: boolean;
    day: string | null;
    number: number | null;
    challenge: string | null;
    ranked: boolean;
    strict: Strict;
    length: number;
    limit: number;
    left: number;
    score: number;
    status: Status;
    grid: string[];
    commitment?: string;
    remaining?: number;
    remainingByTurn?: number[];
    par?: number;
    timedOut?: true;
    answer?: string;
    salt?: string;
  };

async function define({ oxford, lexicon }: Services, answer: string): Promise<Definitions> {
  const definitions = await oxford?.define(answer);
  if (definitions?.length) return { definitions, definitionSource: "oxford" };
  return { definitions: lexicon.define(answer), definitionSource: "wordnet" };
}

/** The only way that a game leaves the server. It is built field by field, so that no secret can slip out. */
export async function viewOf(services: Services, { record, fields, answer }: Table): Promise<Game> {
  const rules = RULES[record.game];
  const game: Game = {
    id: record.id,
    state: await signRecord(services.keys, record),
    ...rules.show(record),
    evil: record.evil,
    day: record.day,
    number: record.day ? puzzleNumber(record.day) : null,
    challenge: record.challenge,
    ranked: record.ranked,
    strict: record.strict,
    length: record.length,
    limit: record.limit,
    left: left(rules, record),
    score: spent(rules, record),
    status: statusOfGame(record),
    grid: rules.grid(record),
  };
  const over = game.status !== "playing";
  if (record.timedOut) game.timedOut = true;
  if (fields) {
    game.remainingByTurn = fields.map((field) => field.length);
    game.remaining = game.remainingByTurn.at(-1)!;
    if (!rules.guessesWords) game.par = editionOf(services.lexicon, record).par(record.length);
  } else {
    const salt = await derivedId(services.keys.salt, record.id);
    game.commitment = (await sha256(`${salt}:${answer()}`))!;
    if (over) game.salt = salt;
  }
  return over ? { ...game, answer: answer(), ...(await define(services, answer())) } : game;
}
