import { Failure } from "../../common/failure";
import { played } from "../../common/folding";
// What a pupil does.
import { MOST_PUPILS } from "../../common/limits";
import { msg } from "../../common/message";
import type { GameName } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import { ANSWERS_ONLY } from "../../engine/words/lexicon";
import { randomId } from "../../keys/keys";
import type { Services } from "../../services/services";
import { LANGUAGES, type LanguageCode } from "../../words/languages";
import { isRetired, playerDeleted } from "../players/player";
import { readCode } from "./codes";
import * as store from "./store";
import { closedByOperator, gameFor, hintWithout, noSuchWord } from "./words";

/** The rest of a game's id is its word's index. */
const PUPIL_ID_LENGTH = 30;

/** A set as anyone with its code sees it. `words` is how many there are. */
export type SetCover = {
  code: string;
  title: string;
  game: GameName;
  language: LanguageCode;
  words: number;
  closed: boolean;
};

export type Progress = SetCover & {
  pupil: string;
  name: string | null;
  /** One for each word. `word` is there once its game is over. */
  progress: { game: GameName; status: Status | "new"; score: number | null; word?: string }[];
};

const coverOf = ({ code, title, game, language, words, closed }: store.WordSet): SetCover => ({
  code,
  title,
  game,
  language,
  words: words.length,
  closed,
});

const setClosed = (): Failure => new Failure("set_closed", msg("This set has been closed by its maker."));

export async function requireSet(
  services: Services,
  code: string,
  player: string,
): Promise<{ set: store.WordSet; pupils: store.PupilRow[] }> {
  const { set, pupils } = await store.findSet(await services.database(), readCode(code), player);
  if (!set)
    throw new Failure("not_found", msg("No set has this code. It may be mistyped, or the set may have been deleted."));
  if (set.closedByOperator) throw closedByOperator();
  return { set, pupils };
}

const pupilOf = (pupils: store.PupilRow[], named?: string): store.PupilRow | undefined =>
  named ? pupils.find(({ id }) => id === named) : pupils[0];

async function progressOf(
  services: Services,
  set: store.WordSet,
  player: string,
  pupil: store.PupilRow,
): Promise<Progress> {
  const games = await store.gamesOfPupil(await services.database(), set.id, player, pupil.id);
  const progress = set.words.map(({ word }, index): Progress["progress"][number] => {
    const { status = "new", score = null } = games.find((game) => game.index === index) ?? {};
    const game = gameFor(set.game, played(LANGUAGES[set.language], word));
    return { game, status, score, ...((status === "won" || status === "lost") && { word }) };
  });
  return { ...coverOf(set), pupil: pupil.id, name: pupil.name, progress };
}

/** A set's cover, the pupils who have used this player's device, and the progress of the one named or the latest. */
export async function openSet(
  services: Services,
  code: string,
  player = "",
  named?: string,
): Promise<SetCover & { pupils: store.PupilRow[]; current: Progress | null }> {
  const { set, pupils } = await requireSet(services, code, player);
  const pupil = pupilOf(pupils, named);
  return { ...coverOf(set), pupils, current: pupil ? await progressOf(services, set, player, pupil) : null };
}

/** Another name on the same device is another pupil, and an earlier name carries on. */
export async function joinSet(services: Services, code: string, player: string, name: string): Promise<Progress> {
  const { set } = await requireSet(services, code, player);
  const newcomer = { id: randomId().slice(0, PUPIL_ID_LENGTH), name, nameKey: name.toLowerCase() };
  const pupil = await store.upsertPupil(await services.database(), set.id, player, newcomer, services.now);
  if (pupil) return progressOf(services, set, player, pupil);
  if (set.closed) throw setClosed();
  if (await isRetired(services, player)) throw playerDeleted();
  throw new Failure("set_full", msg("This set is full: it has {most} players.", { most: MOST_PUPILS }));
}

export type WordRequest = { set: string; index?: number; pupil?: string; practice?: boolean };

/** The word that a pupil asks to play, if they may, and the id of their one attempt at it. */
export async function admit(
  services: Services,
  player: string,
  { set: code, index = -1, pupil: named, practice }: WordRequest,
): Promise<{ set: store.WordSet; index: number; attempt: string }> {
  const { set, pupils } = await requireSet(services, code, player);
  const pupil = pupilOf(pupils, named);
  if (!pupil) throw new Failure("forbidden", msg("Join this set with your name first."));
  if (!set.words[index]) throw noSuchWord(set);
  if (practice || set.closed) {
    const isOver = (await progressOf(services, set, player, pupil)).progress[index]!.word !== undefined;
    if (!isOver)
      throw set.closed ? setClosed() : new Failure("not_over", msg("A word can be practised once its game is over."));
  }
  return { set, index, attempt: pupil.id + index.toString(16).padStart(32 - PUPIL_ID_LENGTH, "0") };
}

/** A word's hint as a pupil gets it now, since its maker may have corrected it. Undefined if the set is gone. */
export async function currentHint(services: Services, setId: string, index: number): Promise<string | undefined> {
  const entry = await store.findWord(await services.database(), setId, index);
  return entry && hintWithout(await services.lexicon(entry.language, ANSWERS_ONLY), entry);
}
