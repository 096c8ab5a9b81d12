import { capitals } from "../../common/alphabet";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { isAccepted } from "../../db/conditions";
import { withoutStorage } from "../../db/faults";
import { rows, sql } from "../../db/sql";
import type { OpenGame } from "../../match/open-game";
import { asOfMove, type GameRecord } from "../../match/record";
import { step, type Move } from "../../match/step";
import { toJson } from "../../match/stored-record";
import type { Game } from "../../match/view";
import { refereeOf } from "../../referees";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE } from "../../words/languages";
import { latestHint, openRecord, oxfordFor, show } from "./show";

/** Whether the operator or Oxford knows a guess that the lexicon lacks. Undefined if one of them could not be asked. */
async function askAbout(services: Services, record: GameRecord, guess: string): Promise<boolean | undefined> {
  const found = sql`SELECT 1 WHERE ${isAccepted(record.language ?? DEFAULT_LANGUAGE, guess)}`;
  const accepted = await services
    .database()
    .then((db) => rows(db, found))
    .catch(withoutStorage);
  if (accepted?.length) return true;
  const oxford = oxfordFor(services, record);
  const isInOxford = oxford ? await oxford.isWord(guess) : false;
  return isInOxford || accepted ? isInOxford : undefined;
}

async function requireVouchedFor(services: Services, { record, lexicon }: OpenGame, guess: string): Promise<void> {
  const isWord = await askAbout(services, record, guess);
  // There may have been an answer when this move was first sent, though our reply never arrived.
  const wasCounted = async (): Promise<boolean> =>
    (await refereeOf(services, record).current(record))?.record.turns[record.turns.length]?.guess === guess;
  if (isWord ?? (await wasCounted())) return;
  const word = capitals(guess, lexicon.language.alphabet);
  throw new Failure(
    "not_a_word",
    isWord === undefined
      ? msg("{word} is not in the word list, and the dictionary could not be asked.", { word })
      : msg("{word} is not in the word list.", { word }),
  );
}

export async function takeStep(services: Services, game: OpenGame, move: Move): Promise<OpenGame> {
  const outcome = step(game, move);
  switch (outcome.kind) {
    case "made":
      return outcome.game;
    case "refused":
      throw new Failure(outcome.code, outcome.message);
    case "unknownWord":
      await requireVouchedFor(services, game, outcome.guess);
      return takeStep(services, game, { kind: "guess", typed: outcome.guess, isVouchedFor: true });
  }
}

/** Nothing about a move is shown until its referee has ruled, so a first try, a retry and a lost reply take one path. */
export async function makeMove(services: Services, before: GameRecord, move: Move): Promise<Game> {
  const next = await takeStep(services, await openRecord(services, before), move);
  const [{ record: standing, ...terms }, hint] = await Promise.all([
    refereeOf(services, before).submit(before, next.record),
    latestHint(services, before),
  ]);
  if (standing === next.record || toJson(standing) === toJson(next.record))
    return show(services, next, { ...terms, hint });

  const counted = asOfMove(standing, next.record);
  const game = await show(services, await openRecord(services, counted ?? standing), { ...terms, hint });
  if (counted) return game;
  const cause =
    game.status === "playing"
      ? msg("This game has moved on in another tab or on another device. Here it is as it stands.")
      : msg("This game has already ended. Here it is as it stands.");
  throw new Failure("stale", cause, { game });
}
