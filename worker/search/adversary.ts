import type { Position, Rules } from "../games/contract";
import { familiesOf } from "./partition";
import { left } from "../games/progress";
import { seededRandom } from "./random";

/** Evil mode's reply: true of some word in the field, and the same for the same seed and history. */
export function evilReply(rules: Rules, position: Position, guess: string, seed: number): number {
  const { pool, field, length, turns } = position;
  const winning = rules.winningReply(length, turns);
  const families = familiesOf(rules.replyToAll, pool, field, guess).filter((family) => family.reply !== winning);
  if (families.length === 0) return winning;

  const fatal = left(rules, position) === 1 && families.find((family) => rules.spends(family.reply));
  if (fatal) return fatal.reply;

  const history = [...turns.map((turn) => turn.guess), guess].join();
  return rules.dodge(position, guess, families, seededRandom(seed, history)).reply;
}
