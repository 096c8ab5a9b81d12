import { RULES } from "../../engine/games";
import { evilReply, type Adversary } from "../../engine/search/adversary";
import { narrow, replay } from "../../engine/search/partition";
import { wordAt, type Field } from "../../engine/search/pool";
import type { Turn } from "../../engine/search/position";
import type { Lexicon } from "../../engine/words/lexicon";
import type { Keys } from "../../keys/keys";
import type { Oxford } from "../../services/oxford";
import type { Services } from "../../services/services";
import { dealableField, dealAdversary, editionOf, type Dealer } from "./deal";
import { keysOf, type GameRecord } from "./record";
import { sourceOf } from "./sources";

/** A record with the secrets that go with it. It never leaves the server. */
export type OpenGame = {
  record: GameRecord;
  keys: Keys;
  lexicon: Lexicon;
  oxford: Oxford | undefined;
  spell(answer: string): string;
  /** To be shown at the end. */
  line?: string;
  /** Evil games: the pool's words that fitted, in the adversary's secret share or not, at the start and after each turn. */
  fields?: Field[];
  /** Words that fit every clue so far. */
  answers(): string[];
  play(guess: string): OpenGame;
};

const withTurn = (record: GameRecord, turn: Turn): GameRecord => ({ ...record, turns: [...record.turns, turn] });

/** What every state of one game shares. */
type Reference = Pick<OpenGame, "keys" | "lexicon" | "oxford" | "spell" | "line">;

async function openClassic(dealer: Dealer, reference: Reference, stored: GameRecord): Promise<OpenGame> {
  const answers = await sourceOf(stored).answers(dealer, stored);
  const at = (record: GameRecord): OpenGame => ({
    ...reference,
    record,
    answers: () => answers,
    play: (guess) => at(withTurn(record, { guess, reply: RULES[record.game].reply(guess, answers) })),
  });
  return at(stored);
}

async function openEvil(
  dealer: Dealer,
  reference: Reference,
  stored: GameRecord,
  adversary: Adversary,
): Promise<OpenGame> {
  const { lexicon } = dealer;
  const { seed, shareOf } = await dealAdversary(dealer, stored);
  const pool = editionOf(lexicon, stored).pool(stored.length);
  const dictionary = lexicon.dictionary(stored.length);
  const at = (record: GameRecord, fields: Field[], held: Field): OpenGame => ({
    ...reference,
    record,
    fields,
    answers: () => [wordAt(pool, held[seed % held.length]!)],
    play(guess) {
      const turn = { guess, reply: evilReply(adversary, { ...record, pool, field: held, dictionary }, guess, seed) };
      const after = (field: Field): Field => narrow(adversary.replyToAll, pool, field, turn);
      return at(withTurn(record, turn), [...fields, after(fields.at(-1)!)], after(held));
    },
  });
  // The recorded replies are replayed, never chosen again, so a better adversary changes no stored game.
  const fields = replay(adversary.replyToAll, pool, dealableField(lexicon, stored), stored.turns);
  return at(stored, fields, shareOf(fields.at(-1)!));
}

export async function openGame(
  services: Pick<Services, "keysNamed" | "lexicon" | "oxford">,
  record: GameRecord,
): Promise<OpenGame> {
  const [source, lexicon] = [sourceOf(record), await services.lexicon(record.language)];
  const dealer = { keys: await keysOf(services, record), lexicon };
  const { spelling, line } = (await source.asChosen?.(dealer, record)) ?? {};
  const reference: Reference = {
    ...dealer,
    line,
    oxford: source.isPrivate ? undefined : services.oxford(record.language),
    spell: (answer) => spelling ?? lexicon.spell(answer),
  };
  return record.evil
    ? openEvil(dealer, reference, record, RULES[record.game].adversary!)
    : openClassic(dealer, reference, record);
}
