import { familiesOf } from "./partition";
import type { Pool } from "./pool";
import { turnsSpent, type Family, type Position, type Search } from "./position";
import { seededRandom } from "./random";

/** What a game needs for an evil mode. */
export type Adversary = Search & {
  /** The choice among families, which come largest first and concede nothing. */
  dodge(position: Position, families: Family[], random: () => number, guess: string): Family;
  /** The worst score that it can force from a sound player. Worked out when the words are built. */
  par?(pool: Pool): number;
};

/** Evil mode's reply: true of some word in the field, and the same for the same seed and history. */
export function evilReply(adversary: Adversary, position: Position, guess: string, seed: number): number {
  const { pool, field, length, limit, turns } = position;
  const winning = adversary.winningReply(length, turns);
  const families = familiesOf(adversary.replyToAll, pool, field, guess).filter((family) => family.reply !== winning);
  if (families.length === 0) return winning;

  const isLastChance = turnsSpent(adversary, position) === limit - 1;
  const fatal = isLastChance && families.find((family) => adversary.spends(family.reply));
  if (fatal) return fatal.reply;

  const history = [...turns.map((turn) => turn.guess), guess].join();
  return adversary.dodge(position, families, seededRandom(seed, history), guess).reply;
}
