import { sha256 } from "hono/utils/crypto";
import { puzzleNumber } from "../../common/days";
import { RULES, type TurnsView } from "../../engine/games";
import { left, type Status } from "../../engine/games/contract";
import type { Strict } from "../../engine/search/position";
import type { Definition, DefinitionSource } from "../../engine/words/lexicon";
import { derivedId } from "../../keys/keys";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../words/languages";
import { editionOf } from "./deal";
import type { OpenGame } from "./open-game";
import { signRecord, statusOfGame } from "./record";

/** A word that has no definition has no source for one. */
type Meaning = { spelling: string; definitions: Definition[]; definitionSource?: DefinitionSource | "oxford" };

type Word = Meaning & { word: string };

export type Game = TurnsView &
  Partial<Meaning> & {
    id: string;
    state: string;
    evil: boolean;
    language: LanguageCode;
    day: string | null;
    number: number | null;
    challenge: string | null;
    /** A set's game has the set's code, the word's place in it and its hint. */
    set?: string;
    index?: number;
    hint?: string;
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
    /** What the operator wrote to go with a scheduled word. */
    line?: string;
    answers?: string[];
    /** Each answer with its meaning. */
    words?: Word[];
    /** A game with one word also has that word's fields. */
    answer?: string;
    salt?: string;
  };

async function define({ lexicon, oxford, spell }: OpenGame, word: string): Promise<Word> {
  const spelling = spell(word);
  const definitions = await oxford?.define(word);
  if (definitions?.length) return { word, spelling, definitions, definitionSource: "oxford" };
  const own = lexicon.define(word);
  return { word, spelling, definitions: own ?? [], definitionSource: lexicon.definitionSource(word) };
}

async function reveal(opened: OpenGame): Promise<Partial<Game>> {
  const answers = opened.answers();
  const words = await Promise.all(answers.map((word) => define(opened, word)));
  const { word: answer, ...meaning } = words[0]!;
  return { answers, words, line: opened.line || undefined, ...(words.length === 1 && { answer, ...meaning }) };
}

/** The only way that a game leaves the server. It is built field by field, so that no secret can slip out. */
export async function viewOf(opened: OpenGame): Promise<Game> {
  const { record, keys, lexicon, fields } = opened;
  const rules = RULES[record.game];
  const game: Game = {
    id: record.id,
    state: await signRecord(keys, record),
    ...rules.show(record),
    evil: record.evil,
    language: record.language ?? DEFAULT_LANGUAGE,
    day: record.day,
    number: record.day ? puzzleNumber(record.day) : null,
    challenge: record.challenge,
    ranked: record.ranked,
    strict: record.strict,
    length: record.length,
    limit: record.limit,
    left: left(rules, record),
    score: rules.spent(record),
    status: statusOfGame(record),
    grid: rules.grid(record),
  };
  const over = game.status !== "playing";
  if (record.set) Object.assign(game, { set: record.set.code, index: record.set.index, hint: record.hint });
  if (record.timedOut) game.timedOut = true;
  if (fields) {
    game.remainingByTurn = fields.map((field) => field.length);
    game.remaining = game.remainingByTurn.at(-1)!;
    game.par = editionOf(lexicon, record).notes(record.game, record.length).par;
  } else {
    const salt = await derivedId(keys.salt, record.id);
    game.commitment = (await sha256(`${salt}:${opened.answers().join()}`))!;
    if (over) game.salt = salt;
  }
  return over ? Object.assign(game, await reveal(opened)) : game;
}
