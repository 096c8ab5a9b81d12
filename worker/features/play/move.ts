import { capitals } from "../../common/alphabet";
import { puzzleNumber } from "../../common/days";
import { Failure } from "../../common/failure";
import { letterFault, played } from "../../common/folding";
import { msg } from "../../common/message";
import { withoutStorage } from "../../db/faults";
import { RULES } from "../../engine/games";
import { indexOf } from "../../engine/search/pool";
import { readHistories, SUMMED_AT_ONCE } from "../../results/history";
import type { Services } from "../../services/services";
import { archive, isArchiveGame } from "./archive";
import { openGame, type OpenGame } from "./open-game";
import { isSameRecord, movesIn, statusOfGame, type GameRecord } from "./record";
import { asOfMove, findRanked, submitMove } from "./referee";
import { storeSave } from "./saves";
import { sourceOf } from "./sources";
import { viewOf, type Game } from "./view";

/** Shows a game, and saves it to KV once the response has gone. D1 alone holds a ranked game until it ends. */
export async function showAndSave(services: Services, opened: OpenGame): Promise<Game> {
  const { record } = opened;
  const game = await viewOf(opened);
  if (!sourceOf(record).isPrivate && !(record.ranked && game.status === "playing"))
    services.defer(storeSave(services.kv, { id: game.id, state: game.state, progress: movesIn(record) }));
  return game;
}

function requirePlaying(record: GameRecord): void {
  if (statusOfGame(record) !== "playing") throw new Failure("game_over", msg("This game is over. Start a new one."));
}

/** Whether this guess was counted when it was first sent, though its reply never arrived. */
async function wasCounted(services: Services, record: GameRecord, guess: string): Promise<boolean> {
  return record.ranked && (await findRanked(services, record))?.turns[record.turns.length]?.guess === guess;
}

async function requireWord(
  services: Services,
  { record, lexicon, oxford, answers }: OpenGame,
  guess: string,
): Promise<void> {
  // A chosen word need not be in the dictionary.
  if (record.anyGuess || answers().includes(guess)) return;
  if (indexOf(lexicon.dictionary(guess.length), guess) >= 0) return;
  const isWord = oxford ? await oxford.isWord(guess) : false;
  if (isWord ?? (await wasCounted(services, record, guess))) return;
  const word = capitals(guess);
  throw new Failure(
    "not_a_word",
    isWord === undefined
      ? msg("{word} is not in the word list, and the dictionary could not be asked.", { word })
      : msg("{word} is not in the word list.", { word }),
  );
}

/** Keeps the player's stats short to read, even if they never look at them. */
function sumUpHistory(services: Services, record: GameRecord): void {
  if (!record.day || statusOfGame(record) === "playing" || puzzleNumber(record.day) % SUMMED_AT_ONCE !== 0) return;
  services.defer(readHistories(services, record.player, [sourceOf(record).place(record).board]).catch(withoutStorage));
}

/** Makes a move count. Nothing about a ranked one is shown until D1 has it. */
async function commit(services: Services, before: GameRecord, opened: OpenGame): Promise<Game> {
  const after = opened.record;
  if (!after.ranked) {
    if (isArchiveGame(after)) services.defer(archive(services, after));
    return showAndSave(services, opened);
  }

  const stored = await submitMove(services, before, after);
  sumUpHistory(services, stored);
  if (isSameRecord(stored, after)) return showAndSave(services, opened);
  const counted = asOfMove(stored, after);
  const game = await viewOf(await openGame(services, counted ?? stored));
  if (counted) return game;
  const cause =
    game.status === "playing"
      ? msg("This game has moved on in another tab or on another device. Here it is as it stands.")
      : msg("This game has already ended. Here it is as it stands.");
  throw new Failure("stale", cause, { game });
}

export async function makeGuess(services: Services, record: GameRecord, typed: string): Promise<Game> {
  requirePlaying(record);
  const rules = RULES[record.game];
  const opened = await openGame(services, record);
  const guess = played(opened.lexicon.language, typed);
  const fault = letterFault(opened.lexicon.language, guess);
  if (fault) throw new Failure("not_letters", fault);
  const refusal = rules.refuse(record, guess);
  if (refusal) throw new Failure(refusal.code, refusal.message);
  if (rules.dictionary) await requireWord(services, opened, guess);
  return commit(services, record, opened.play(guess));
}

export async function resign(services: Services, record: GameRecord): Promise<Game> {
  requirePlaying(record);
  return commit(services, record, await openGame(services, { ...record, resigned: true }));
}
