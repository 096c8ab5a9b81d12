import { RULES } from "../engine/games";
import type { Adversary } from "../engine/search/adversary";
import { replay } from "../engine/search/partition";
import { wordAt, type Field, type Pool } from "../engine/search/pool";
import { OTHER_LANGUAGE } from "../words/languages";
import { dealableField, dealAdversary, editionOf, type Dealer } from "./deal";
import type { GameRecord } from "./record";
import { dealWords, type Dealt } from "./sources";

/** What the server knows of a game, and its player does not. */
export type Secret =
  | ({ kind: "classic" } & Dealt)
  /** `fields` are the pool's words that fitted at the start and after each turn. The adversary may use only those `held`. */
  | { kind: "evil"; adversary: Adversary; seed: number; pool: Pool; fields: Field[]; held: Field };

/** A record with its words and its secret. It never leaves the server. */
export type OpenGame = Dealer & { record: GameRecord; secret: Secret };

async function evilSecret(dealer: Dealer, record: GameRecord): Promise<Secret> {
  const adversary = RULES[record.game].adversary!;
  const { seed, shareOf } = await dealAdversary(dealer, record);
  const pool = editionOf(dealer.lexicon, record).pool(record.length);
  // The recorded replies are replayed, never chosen again, so a better adversary changes no stored game.
  const fields = replay(adversary.replyToAll, pool, dealableField(dealer.lexicon, record), record.turns);
  return { kind: "evil", adversary, seed, pool, fields, held: shareOf(fields.at(-1)!) };
}

export const openGame = async (dealer: Dealer, record: GameRecord): Promise<OpenGame> => ({
  ...dealer,
  record,
  secret: record.evil ? await evilSecret(dealer, record) : { kind: "classic", ...(await dealWords(dealer, record)) },
});

/** Words that fit every clue so far. */
export const answersOf = ({ secret }: OpenGame): string[] =>
  secret.kind === "classic" ? secret.answers : [wordAt(secret.pool, secret.held[secret.seed % secret.held.length]!)];

/** The word of a game that hides one, with its chooser's capitals. A spelling with alternatives says more than that. */
export function writtenOf(game: OpenGame): string {
  const [answer, spelling] = [answersOf(game)[0]!, game.secret.kind === "classic" ? game.secret.spelling : undefined];
  return spelling?.toLowerCase() === answer ? spelling : answer;
}

/** The language that a word in free text is written in, if it is one of the site's. */
export const localeOf = ({ record: { writtenIn } }: OpenGame): string | undefined =>
  writtenIn === OTHER_LANGUAGE ? undefined : writtenIn;
