import type { Family, Outlook, Position, Rules, Turn } from "../games/contract";
import { familiesOf, narrow } from "./partition";
import { wordsOf, type Field } from "./pool";

/** Fields up to this size are listed word by word. */
const FEW = 12;

type Weighed = Omit<Outlook, "cost" | "couldWin">;

export type TurnReview = Weighed & {
  before: number;
  after: number;
  wordsBefore: string[] | null;
  wordsAfter: string[] | null;
  best: Weighed;
  skill: number;
  luck: number | null;
  comment: string;
};

const weighed = ({ guess, expected, worst, risk }: Outlook): Weighed => ({ guess, expected, worst, risk });

/** Where a guess lies between one that achieves nothing (0) and the best (100), on a log scale of cost. */
function skillOf(played: Outlook, best: Outlook, uselessCost: number): number {
  if (played.cost <= best.cost) return 100;
  const gain = (cost: number): number => Math.log((uselessCost + 1) / (cost + 1));
  return Math.min(99, Math.max(0, Math.round((100 * gain(played.cost)) / gain(best.cost))));
}

/** The share of possible answers that would have gone worse, with equal ones counting half. */
function luckOf(rules: Rules, position: Position, { guess, reply }: Turn): number {
  const winning = rules.winningReply(position.length, position.turns);
  const harm = (family: Family): number =>
    family.reply === winning ? 0 : family.size * (rules.spends(family.reply) ? rules.spentWeight : 1);
  const families = familiesOf(rules.replyToAll, position.pool, position.field, guess);
  const actual = harm(families.find((family) => family.reply === reply)!);
  const worse = families.reduce((sum, family) => sum + (family.size * (1 + Math.sign(harm(family) - actual))) / 2, 0);
  return Math.round((100 * worse) / position.field.length);
}

function remark({ before, skill, luck, best }: Omit<TurnReview, "comment">, won: boolean): string {
  if (won)
    return before === 1
      ? "Only one word still fitted, and you found it."
      : `You found it among ${before} words that fitted.`;
  if (before === 1) return "Only one word still fitted by now.";
  const choice =
    skill === 100
      ? "No guess would have done better"
      : skill >= 80
        ? "A strong guess"
        : `${best.guess.toUpperCase()} would have served you better`;
  if (luck === null || (luck > 25 && luck < 75)) return `${choice}.`;
  const lucky = luck >= 75;
  return `${choice}, ${lucky === skill >= 80 ? "and" : "but"} the reply was ${lucky ? "a lucky" : "an unlucky"} one.`;
}

/** Judges the turn that was played from a position. */
export function reviewTurn(rules: Rules, position: Position, turn: Turn, evil: boolean, openers: string[]): TurnReview {
  const { pool, field, length, turns } = position;
  const list = (words: Field): string[] | null => (words.length <= FEW ? wordsOf(pool, words) : null);
  const after = narrow(rules.replyToAll, pool, field, turn);
  const played = rules.weigh(position, turn.guess, evil);
  const best = rules.advise(position, evil, openers, turn.guess);
  const review = {
    ...weighed(played),
    before: field.length,
    after: after.length,
    wordsBefore: list(field),
    wordsAfter: list(after),
    best: weighed(best),
    skill: skillOf(played, best, field.length * rules.spentWeight),
    luck: evil ? null : luckOf(rules, position, turn),
  };
  const won = turn.reply === rules.winningReply(length, turns);
  const blunder = review.skill < 80 ? rules.blunder(position, turn.guess) : undefined;
  return { ...review, comment: blunder ?? remark(review, won) };
}
