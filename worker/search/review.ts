import { msg, type Message } from "../text/message";
import { capitals } from "./alphabet";
import { familiesOf, narrow } from "./partition";
import { wordsOf, type Dictionary, type Field, type Pool } from "./pool";
import type { Family, Position, Search, Turn } from "./position";

/** How a guess would divide a field. */
export type Outlook = {
  guess: string;
  /** The mean number of words that it would leave. */
  expected: number;
  /** The most that it could leave. */
  worst: number;
  /** The chance that it uses up a try or a miss. */
  risk: number;
  couldWin: boolean;
  /** What the review minimises; each game defines its own. */
  cost: number;
};

/** What a game needs for a review. */
export type Reviewer = Search & {
  /** How many times over to count a word left by a turn that spends. */
  spentWeight: number;
  weigh(position: Position, guess: string, evil: boolean): Outlook;
  /** The best guess, no worse than the one `played`. */
  advise(position: Position, evil: boolean, openers: string[], played?: string): Outlook;
  /** A shortlist for the first turn, from a wider search than a request can afford. Worked out when the words are built. */
  openers?(pool: Pool, dictionary: Dictionary): string[];
  /** What the player knew, if the guess ignored it. */
  blunder(position: Position, guess: string): Message | undefined;
};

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
  comment: Message;
};

const weighed = ({ guess, expected, worst, risk }: Outlook): Weighed => ({ guess, expected, worst, risk });

/** Where a guess lies between one that achieves nothing (0) and the best (100), on a log scale of cost. */
function skillOf(played: Outlook, best: Outlook, uselessCost: number): number {
  if (played.cost <= best.cost) return 100;
  const gain = (cost: number): number => Math.log((uselessCost + 1) / (cost + 1));
  return Math.min(99, Math.max(0, Math.round((100 * gain(played.cost)) / gain(best.cost))));
}

/** The share of possible answers that would have gone worse, with equal ones counting half. */
function luckOf(rules: Reviewer, position: Position, { guess, reply }: Turn): number {
  const winning = rules.winningReply(position.length, position.turns);
  const harm = (family: Family): number =>
    family.reply === winning ? 0 : family.size * (rules.spends(family.reply) ? rules.spentWeight : 1);
  const families = familiesOf(rules.replyToAll, position.pool, position.field, guess);
  const actual = harm(families.find((family) => family.reply === reply)!);
  const worse = families.reduce((sum, family) => sum + (family.size * (1 + Math.sign(harm(family) - actual))) / 2, 0);
  return Math.round((100 * worse) / position.field.length);
}

function remark({ before, skill, luck, best }: Omit<TurnReview, "comment">, won: boolean): Message {
  if (won && before === 1) return msg("Only one word still fitted, and you found it.");
  if (won) return msg("You found it among {before, number} words that fitted.", { before });
  if (before === 1) return msg("Only one word still fitted by now.");
  const reply = luck === null || (luck > 25 && luck < 75) ? "usual" : luck >= 75 ? "lucky" : "unlucky";
  if (skill === 100)
    return msg(
      "No guess would have done better{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { reply },
    );
  if (skill >= 80)
    return msg(
      "A strong guess{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { reply },
    );
  return msg(
    "{best} would have served you better{reply, select, lucky {, but the reply was a lucky one} unlucky {, and the reply was an unlucky one} other {}}.",
    { best: capitals(best.guess), reply },
  );
}

/** Judges the turn that was played from a position. */
export function reviewTurn(
  rules: Reviewer,
  position: Position,
  turn: Turn,
  evil: boolean,
  openers: string[],
): TurnReview {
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
