import { Failure } from "../platform/failure";
import { RULES } from "../games";
import { indexOf } from "../search/pool";
import { normalise } from "../games/progress";
import { noteResult } from "../leaderboards/store";
import { storeSave } from "./saves";
import { withoutStorage } from "../platform/storage-error";
import { progressOf, statusOfGame, type GameRecord } from "./record";
import { asOfMove, findRanked, rowOf, submitMove } from "./referee";
import type { Services } from "../platform/services";
import { layTable, type Table } from "./open-game";
import { viewOf, type Game } from "./view";

/** Shows a game, and saves it to KV once the response has gone. */
export async function publish(services: Services, table: Table): Promise<Game> {
  const game = await viewOf(services, table);
  services.defer(storeSave(services.kv, { id: game.id, state: game.state, progress: progressOf(table.record) }));
  return game;
}

function requirePlaying(record: GameRecord): void {
  if (statusOfGame(record) !== "playing") throw new Failure("game_over", "This game is over. Start a new one.");
}

/** Whether this guess was counted when it was first sent, though its reply never arrived. */
async function wasCounted(services: Services, record: GameRecord, guess: string): Promise<boolean> {
  return record.ranked && (await findRanked(services, record))?.turns[record.turns.length]?.guess === guess;
}

async function requireWord(services: Services, record: GameRecord, guess: string): Promise<void> {
  const { lexicon, oxford } = services;
  if (indexOf(lexicon.dictionary(guess.length), guess) >= 0) return;
  const isWord = oxford ? await oxford.isWord(guess) : false;
  if (isWord ?? (await wasCounted(services, record, guess))) return;
  const doubt = isWord === undefined ? ", and the dictionary could not be asked" : "";
  throw new Failure("not_a_word", `${guess.toUpperCase()} is not in the word list${doubt}.`);
}

/** Marks the archive's calendar. Losing the mark is better than making an unranked move wait. */
async function markPlayed(services: Services, record: GameRecord): Promise<void> {
  await noteResult(await services.database(), rowOf(record, services.now), services.now);
}

/** Makes a move count. Nothing about a ranked one is shown until D1 has it. */
async function commit(services: Services, before: GameRecord, table: Table): Promise<Game> {
  const after = table.record;
  if (!after.ranked) {
    if (after.day && statusOfGame(after) !== "playing")
      services.defer(markPlayed(services, after).catch(withoutStorage));
    return publish(services, table);
  }

  const stored = await submitMove(services, before, after);
  if (JSON.stringify(stored) === JSON.stringify(after)) return publish(services, table);
  const counted = asOfMove(stored, after);
  const game = await viewOf(services, await layTable(services, counted ?? stored));
  if (counted) return game;
  const cause = game.status === "playing" ? "has moved on in another tab or on another device" : "has already ended";
  throw new Failure("stale", `This game ${cause}. Here it is as it stands.`, { game });
}

export async function makeGuess(services: Services, record: GameRecord, typed: string): Promise<Game> {
  requirePlaying(record);
  const rules = RULES[record.game];
  const guess = normalise(typed);
  const refusal = rules.refuse(record, guess);
  if (refusal) throw new Failure(refusal.code, refusal.message);
  if (rules.guessesWords) await requireWord(services, record, guess);
  return commit(services, record, (await layTable(services, record)).play(guess));
}

export async function resign(services: Services, record: GameRecord): Promise<Game> {
  requirePlaying(record);
  return commit(services, record, await layTable(services, { ...record, resigned: true }));
}
