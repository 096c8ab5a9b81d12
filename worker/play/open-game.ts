import { RULES } from "../games";
import { evilReply } from "../search/adversary";
import { narrow, replay } from "../search/partition";
import { wordAt, type Field } from "../search/pool";
import { deal, dealableField, editionOf, type Dealer } from "./deal";
import type { GameRecord } from "./record";

/** A record with the secrets that go with it. It never leaves the server. */
export type Table = {
  record: GameRecord;
  /** Evil games: the pool's words that fitted, in the adversary's secret share or not, at the start and after each turn. */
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
  const evil = (record: GameRecord, fields: Field[], held: Field): Table => ({
    record,
    fields,
    answer: () => wordAt(pool, held[dealt.seed % held.length]!),
    play(guess) {
      const turn = { guess, reply: evilReply(rules, { ...record, pool, field: held, dictionary }, guess, dealt.seed) };
      const after = (field: Field): Field => narrow(rules.replyToAll, pool, field, turn);
      return evil({ ...record, turns: [...record.turns, turn] }, [...fields, after(fields.at(-1)!)], after(held));
    },
  });
  // The recorded replies are replayed, never chosen again, so a better adversary changes no stored game.
  const fields = replay(rules.replyToAll, pool, dealableField(dealer.lexicon, stored), stored.turns);
  return evil(stored, fields, dealt.shareOf(fields.at(-1)!));
}
