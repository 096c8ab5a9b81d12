import type { FailureCode } from "../common/failure";
import { letterFault, played } from "../common/folding";
import { msg, type Message } from "../common/message";
import { RULES } from "../engine/games";
import { evilReply } from "../engine/search/adversary";
import { narrow } from "../engine/search/partition";
import type { Field } from "../engine/search/pool";
import type { Turn } from "../engine/search/position";
import { answersOf, localeOf, writtenOf, type OpenGame } from "./open-game";
import { statusOfGame, type GameRecord } from "./record";
import { takesAnyGuess } from "./sources";

/** A guess that `isVouchedFor` is a word, whatever the lexicon says. */
export type Move = { kind: "guess"; typed: string; isVouchedFor?: true } | { kind: "resign" };

export type Step =
  | { kind: "made"; game: OpenGame }
  | { kind: "refused"; code: FailureCode; message: Message }
  /** The guess would do, but the lexicon lacks it. */
  | { kind: "unknownWord"; guess: string };

/** Beyond any word, however it is composed. Folding takes more than linear time, so longer text is not folded. */
const LONGEST_TYPED = 200;

const refused = (code: FailureCode, message: Message): Step => ({ kind: "refused", code, message });

function isKnown(game: OpenGame, guess: string): boolean {
  // A chosen word need not be in the dictionary.
  if (takesAnyGuess(game.record.source) || answersOf(game).includes(guess)) return true;
  return game.lexicon.has(guess);
}

const withTurn = (record: GameRecord, turn: Turn): GameRecord => ({ ...record, turns: [...record.turns, turn] });

function answered(game: OpenGame, guess: string): OpenGame {
  const { record, secret, lexicon } = game;
  const after = (reply: number): GameRecord => withTurn(record, { guess, reply });
  if (secret.kind === "classic") return { ...game, record: after(RULES[record.game].reply(guess, secret.answers)) };

  const { adversary, seed, pool, fields, held } = secret;
  const position = { ...record, pool, field: held, dictionary: lexicon.dictionary(record.length) };
  const reply = evilReply(adversary, position, guess, seed);
  const fitting = (field: Field): Field => narrow(adversary.replyToAll, pool, field, { guess, reply });
  return {
    ...game,
    record: after(reply),
    secret: { ...secret, fields: [...fields, fitting(fields.at(-1)!)], held: fitting(held) },
  };
}

/** The game after a move, or why the move cannot be made. Whether it counts is for a referee to say. */
export function step(game: OpenGame, move: Move): Step {
  const { record, lexicon } = game;
  if (statusOfGame(record) !== "playing") return refused("game_over", msg("This game is over. Start a new one."));
  if (move.kind === "resign") return { kind: "made", game: { ...game, record: { ...record, resigned: true } } };

  const typed = move.typed.trim();
  if (typed.length > LONGEST_TYPED)
    return refused("wrong_length", msg("A guess can have {most} characters at most.", { most: LONGEST_TYPED }));
  const rules = RULES[record.game];
  const judged = rules.freeText?.judge(typed, writtenOf(game), localeOf(game));
  const guess = judged?.guess ?? played(lexicon.language, typed);
  const fault = !judged && letterFault(lexicon.language, guess);
  if (fault) return refused("not_letters", fault);
  const refusal = rules.refuse(record, guess, lexicon.language.alphabet);
  if (refusal) return refused(refusal.code, refusal.message);
  if (rules.dictionary && !move.isVouchedFor && !isKnown(game, guess)) return { kind: "unknownWord", guess };
  return { kind: "made", game: judged ? { ...game, record: withTurn(record, judged) } : answered(game, guess) };
}
