import { capitals, type Alphabet } from "../../common/alphabet";
import { msg, type Message } from "../../common/message";
import { familiesOf, narrow } from "./partition";
import { wordsOf, type Dictionary, type Field, type Pool } from "./pool";
import { turnsSpent, type Family, type Position, type Search, type Turn } from "./position";

/**
 * The figure by which a turn's guesses are compared. Lower is better in each.
 * - `mean`, `worst`: the words still to find, on average or at most. A win leaves none.
 * - `weightedMean`, `weightedWorst`: the words left, with those left by a spent turn counted `spentWeight` times.
 * - `risk`, `loss`: the chance of spending the turn, or of losing the game on it.
 */
export type Measure = "mean" | "worst" | "weightedMean" | "weightedWorst" | "risk" | "loss";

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
  measure: Measure;
  /** Its figure on that measure. */
  cost: number;
};

/** What a game needs for a review. */
export type Reviewer = Search & {
  /** How many times over to count a word left by a turn that spends. */
  spentWeight: number;
  weigh(position: Position, guess: string, evil: boolean): Outlook;
  /** The best guess that a player would know. If the one `played` is such a guess, no worse and on the same measure. */
  advise(position: Position, evil: boolean, openers: string[], played?: string): Outlook;
  /** The most work that `advise` can take, in scorings of one word. */
  effort(position: Position, openers: string[]): number;
  /** A shortlist for the first turn, from a wider search than a request can afford. Worked out when the words are built. */
  openers?(pool: Pool, dictionary: Dictionary): string[];
  /** What the player knew, if the guess ignored it and the best one did not. */
  blunder(position: Position, guess: string, best: Outlook): Message | undefined;
  /** Why the counts may surprise whoever played this guess. */
  note?(position: Position, played: Outlook): Message | undefined;
};

/** Fields up to this size are listed word by word. */
const FEW = 12;

type Weighed = Omit<Outlook, "measure" | "couldWin">;

export type JudgedTurn = Weighed & {
  before: number;
  after: number;
  wordsBefore: string[] | null;
  wordsAfter: string[] | null;
  best: Weighed;
  measure: Measure;
  skill: number;
  luck: number | null;
  comment: Message;
  note: Message | null;
};

const weighed = ({ guess, expected, worst, risk, cost }: Outlook): Weighed => ({ guess, expected, worst, risk, cost });

const isChance = (measure: Measure): boolean => measure === "risk" || measure === "loss";

/** The cost of a guess that achieves nothing. */
const uselessCost = ({ spentWeight }: Reviewer, { field }: Position, measure: Measure): number =>
  isChance(measure) ? 1 : field.length * spentWeight;

/** Where a guess lies between one that achieves nothing (0) and the best (100), on a log scale of cost. */
function skillOf(played: Outlook, best: Outlook, useless: number): number {
  if (played.cost <= best.cost) return 100;
  const gain = (cost: number): number => Math.log((useless + 1) / (cost + 1));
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

/** The least skill that is praised. */
const STRONG = 80;

type Figures = Omit<JudgedTurn, "comment" | "note">;

function onWin({ before, skill, best }: Figures, alphabet: Alphabet): Message {
  if (before === 1) return msg("Only one possible answer was left, and you found it.");
  if (skill === 100) return msg("You found it among {before, number} possible answers.", { before });
  return msg("You found it among {before, number} possible answers, though {best} was the sounder guess.", {
    before,
    best: capitals(best.guess, alphabet),
  });
}

/** A turn's figures as a sentence. It claims nothing that they do not show. */
function remark(figures: Figures, won: boolean, alphabet: Alphabet): Message {
  if (won) return onWin(figures, alphabet);
  const { guess, cost, risk, before, skill, luck } = figures;
  const best = capitals(figures.best.guess, alphabet);
  const reply = luck === null || (luck > 25 && luck < 75) ? "usual" : luck >= 75 ? "lucky" : "unlucky";
  if (risk === 0) return msg("This could not miss, so it cost you nothing.");
  if (isChance(figures.measure) && figures.best.cost === 1 && cost === 1)
    return msg("By now, no guess was safe from the adversary.");
  if (before === 1) return msg("Only one possible answer was left, so {best} would have served you better.", { best });
  if (guess === figures.best.guess)
    return msg(
      "You chose the best guess{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { reply },
    );
  if (cost < figures.best.cost) return msg("Your rare word beat {best}, the best of the familiar ones.", { best });
  if (skill === 100)
    return msg(
      "Just as good as {best}{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { best, reply },
    );
  if (skill >= STRONG)
    return msg(
      "A strong guess{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { reply },
    );
  return msg(
    "{best} would have served you better{reply, select, lucky {, but the reply was a lucky one} unlucky {, and the reply was an unlucky one} other {}}.",
    { best, reply },
  );
}

/** Judges the turn that was played from a position. */
export function reviewTurn(
  rules: Reviewer,
  position: Position,
  turn: Turn,
  evil: boolean,
  openers: string[],
): JudgedTurn {
  const { pool, field, length, turns } = position;
  const list = (words: Field): string[] | null => (words.length <= FEW ? wordsOf(pool, words) : null);
  const after = narrow(rules.replyToAll, pool, field, turn);
  const won = turn.reply === rules.winningReply(length, turns);
  const isLastChance = turnsSpent(rules, position) === position.limit - 1;
  // An adversary that lets its last chance go had no word to dodge to: it may hold only a share of the field.
  const dodges = evil && !(isLastChance && (won || !rules.spends(turn.reply)));
  const played = rules.weigh(position, turn.guess, dodges);
  const best = rules.advise(position, dodges, openers, turn.guess);
  const review = {
    ...weighed(played),
    before: field.length,
    after: after.length,
    wordsBefore: list(field),
    wordsAfter: list(after),
    best: weighed(best),
    measure: played.measure,
    skill: skillOf(played, best, uselessCost(rules, position, played.measure)),
    luck: evil ? null : luckOf(rules, position, turn),
  };
  const blunder = review.skill < STRONG ? rules.blunder(position, turn.guess, best) : undefined;
  return {
    ...review,
    comment: blunder ?? remark(review, won, pool.alphabet),
    note: rules.note?.(position, played) ?? null,
  };
}

/** The work allowed for one request, in scorings, and what a step costs in that unit besides its search. */
const REQUEST_BUDGET = 70_000;
const STEP_COST = 2000;

export const advance = ({ replyToAll }: Search, position: Position, turn: Turn): Position => ({
  ...position,
  turns: [...position.turns, turn],
  field: narrow(replyToAll, position.pool, position.field, turn),
});

/** Asked before each search of a request, it says whether that one still fits. The first always does. */
export function searchBudget({ effort }: Reviewer, openers: string[]): (position: Position) => boolean {
  let spent = 0;
  return (position) => {
    const isFirst = spent === 0;
    spent += effort(position, openers) + STEP_COST;
    return isFirst || spent <= REQUEST_BUDGET;
  };
}
