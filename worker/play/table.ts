import { RULES } from "../rules";
import { evilReply } from "../rules/adversary";
import { narrow, replay } from "../rules/partition";
import { wordAt, type Field } from "../rules/pool";
import { deal, editionOf, type Dealer } from "./deal";
import type { GameRecord } from "./record";

/** A record with the secrets that go with it. It never leaves the server. */
export type Table = {
  record: GameRecord;
  /** Evil games: the words that fitted at the start and after each turn. */
  fields?: Field[];
  /** A word that fits every clue so far. */
  answer(): string;
  play(guess: string): Table;
};

export async function layTable(dealer: Dealer, stored: GameRecord): Promise<Table> {
  const rules = RULES[stored.game];
  const dealt = await deal(dealer, stored);

  if ("answer" in dealt) {
    const classic = (record: GameRecord): Table => ({
      record,
      answer: () => dealt.answer,
      play: (guess) =>
        classic({ ...record, turns: [...record.turns, { guess, reply: rules.reply(guess, dealt.answer) }] }),
    });
    return classic(stored);
  }

  const pool = editionOf(dealer.lexicon, stored).pool(stored.length);
  const dictionary = dealer.lexicon.dictionary(stored.length);
  const evil = (record: GameRecord, fields: Field[]): Table => {
    const field = fields.at(-1)!;
    return {
      record,
      fields,
      answer: () => wordAt(pool, field[dealt.seed % field.length]!),
      play(guess) {
        const turn = { guess, reply: evilReply(rules, { ...record, pool, field, dictionary }, guess, dealt.seed) };
        return evil({ ...record, turns: [...record.turns, turn] }, [
          ...fields,
          narrow(rules.replyToAll, pool, field, turn),
        ]);
      },
    };
  };
  // The recorded replies are replayed, never chosen again, so a better adversary changes no stored game.
  return evil(stored, replay(rules.replyToAll, pool, dealt.field, stored.turns));
}
