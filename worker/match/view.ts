import { sha256 } from "hono/utils/crypto";
import { RULES, type TurnsView } from "../engine/games";
import { left, type Status } from "../engine/games/contract";
import type { Strict } from "../engine/search/position";
import type { Definition, DefinitionSource } from "../engine/words/lexicon";
import { derivedId } from "../keys/keys";
import { DEFAULT_LANGUAGE, type SetLanguage } from "../words/languages";
import { editionOf } from "./deal";
import { jumbleOf } from "./jumble";
import { answersOf, type OpenGame } from "./open-game";
import { dayOf, numberOf, statusOfGame } from "./record";
import type { Dealt } from "./sources";
import { signRecord } from "./stored-record";

/** A word that has no definition has no source for one. */
type Meaning = { spelling: string; definitions: Definition[]; definitionSource?: DefinitionSource | "oxford" };

export type Word = Meaning & { word: string };

export type Game = TurnsView &
  Partial<Meaning> & {
    id: string;
    state: string;
    evil: boolean;
    language: SetLanguage;
    day: string | null;
    /** The day under which its result is filed. */
    date: string;
    number: number | null;
    challenge: string | null;
    /** A set's game has the set's code, its hint, and the word's place in it unless it has a `day`. */
    set?: string;
    index?: number;
    hint?: string;
    /** In place of a hint, the letters out of order. If it has more than `length`, one is spare. */
    jumble?: string;
    /** The code of its room. */
    room?: string;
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
    /** Its move counts, but reaches other devices only once this state is sent again. */
    unsaved?: true;
    /** What was written to go with a day's chosen word. */
    line?: string;
    answers?: string[];
    /** Each answer with its meaning. */
    words?: Word[];
    /** A game with one word also has that word's fields. */
    answer?: string;
    salt?: string;
  };

/** Definitions from Oxford, by word. They take the place of the lexicon's. */
export type LookedUp = Map<string, Definition[]>;

/** A finished game that `isWithheld` does not yet tell its answer. */
type Showing = { lookedUp?: LookedUp; isWithheld?: boolean };

function reveal(game: OpenGame, lookedUp?: LookedUp): Partial<Game> {
  const { lexicon, secret } = game;
  const { spelling, line }: Partial<Dealt> = secret.kind === "classic" ? secret : {};
  const answers = answersOf(game);
  const words = answers.map((word): Word => {
    const written = { word, spelling: spelling ?? lexicon.spell(word) };
    if (RULES[game.record.game].freeText) return { ...written, definitions: [] };
    const definitions = lookedUp?.get(word);
    return definitions?.length
      ? { ...written, definitions, definitionSource: "oxford" }
      : { ...written, definitions: lexicon.define(word) ?? [], definitionSource: lexicon.definitionSource(word) };
  });
  const { word: answer, ...meaning } = words[0]!;
  return { answers, words, line: line || undefined, ...(words.length === 1 && { answer, ...meaning }) };
}

/** The only way that a game leaves the server. It is built field by field, so that no secret can slip out. */
export async function viewOf(opened: OpenGame, { lookedUp, isWithheld }: Showing = {}): Promise<Game> {
  const { record, keys, lexicon, secret } = opened;
  const { source } = record;
  const rules = RULES[record.game];
  const game: Game = {
    id: record.id,
    state: await signRecord(keys, record),
    ...rules.show(record),
    evil: record.evil,
    language: record.writtenIn ?? record.language ?? DEFAULT_LANGUAGE,
    day: dayOf(record),
    date: record.date,
    number: numberOf(record),
    challenge: source.kind === "challenge" ? source.challenge : null,
    ranked: record.ranked,
    strict: record.strict,
    length: record.length,
    limit: record.limit,
    left: left(rules, record),
    score: rules.spent(record),
    status: statusOfGame(record),
    grid: rules.grid(record),
  };
  const tellsAnswer = game.status !== "playing" && !isWithheld;
  if (source.kind === "set") Object.assign(game, { set: source.code, index: source.index });
  if (source.kind === "setDaily") game.set = source.code;
  if ("hint" in source) Object.assign(game, { hint: source.hint, jumble: await jumbleOf(opened) });
  if ("round" in source) game.room = source.round.code;
  if (record.timedOut) game.timedOut = true;
  if (secret.kind === "evil") {
    game.remainingByTurn = secret.fields.map((field) => field.length);
    game.remaining = game.remainingByTurn.at(-1)!;
    game.par = editionOf(lexicon, record).notes(record.game, record.length).par;
  } else {
    const salt = await derivedId(keys.salt, record.id);
    game.commitment = (await sha256(`${salt}:${secret.answers.join()}`))!;
    if (tellsAnswer) game.salt = salt;
  }
  return tellsAnswer ? Object.assign(game, reveal(opened, lookedUp)) : game;
}
