// What a pupil does.
import { Failure } from "../../common/failure";
import { MOST_PUPILS } from "../../common/limits";
import { msg } from "../../common/message";
import { transact } from "../../db/sql";
import type { GameName } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import { randomId } from "../../keys/keys";
import { announceGame, attemptAt, PUPIL_ID_LENGTH } from "../../results/set-table";
import type { Services } from "../../services/services";
import type { SetLanguage } from "../../words/languages";
import { isRetired, playerDeleted } from "../players/player";
import { readCode } from "./codes";
import { findEnrolment } from "./device-pupils";
import { maskedHint } from "./hints";
import { readTable, statusOfAttempt, upsertPupil, type Attempt, type Pupil } from "./pupil-store";
import { findSet, type SetHead } from "./store";
import { findWord, withWords, type FoundWord } from "./word-store";
import { closedByOperator, gameOfWord, noSuchSet, noSuchWord, setClosed, type SetWord } from "./words";

/** A set as anyone with its code sees it. `words` is how many there are. One with a `firstDay` is a daily. */
export type SetCover = {
  code: string;
  title: string;
  game: GameName;
  language: SetLanguage;
  words: number;
  closed: boolean;
} & Pick<SetHead, "firstDay" | "lastDay" | "accent">;

export type Progress = SetCover & {
  pupil: string;
  name: string | null;
  /** One for each word. `word` and `spelling` are there once its game is over. */
  progress: { game: GameName; status: Status | "new"; score: number | null; word?: string; spelling?: string }[];
};

/** Only a daily says `isMaker`, since its maker's games are not counted. */
export type OpenedSet = SetCover & { pupils: Pupil[]; current: Progress | null; isMaker?: boolean };

const coverOf = ({ code, title, game, language, size, closed, firstDay, lastDay, accent }: SetHead): SetCover => ({
  code,
  title,
  game,
  language,
  words: size,
  closed,
  firstDay,
  lastDay,
  accent,
});

const isOver = (status?: string): boolean => status === "won" || status === "lost";

const revealed = ({ word, spelling }: SetWord): Omit<SetWord, "hint"> => ({ word, spelling });

export async function requireSet(
  services: Services,
  code: string,
  player: string,
): Promise<{ set: SetHead; pupils: Pupil[]; isMaker: boolean }> {
  const { set, pupils, isMaker } = await findSet(await services.database(), readCode(code), player);
  if (!set) throw noSuchSet();
  if (set.closedByOperator) throw closedByOperator(set);
  return { set, pupils, isMaker };
}

/** A set whose words may be played in any order, which would give a calendar's away. */
export async function requireUndated(services: Services, code: string, player: string): ReturnType<typeof requireSet> {
  const found = await requireSet(services, code, player);
  if (!found.set.firstDay) return found;
  throw new Failure("bad_request", msg("This set is a daily. Its words are played one a day, at its own link."));
}

const pupilOf = (pupils: Pupil[], named?: string): Pupil | undefined =>
  named ? pupils.find(({ id }) => id === named) : pupils[0];

async function progressOf(services: Services, set: SetHead, player: string, pupil: Pupil): Promise<Progress> {
  const db = await services.database();
  const [[whole], [row]] = await Promise.all([
    withWords(db, [set]),
    readTable(db, set, { only: { player, pupil: pupil.id }, withGuesses: false }),
  ]);
  const progress = whole!.words.map((entry, index): Progress["progress"][number] => {
    const { status = "new", score = null } = row?.games[index] ?? {};
    return { game: gameOfWord(set, entry), status, score, ...(isOver(status) && revealed(entry)) };
  });
  return { ...coverOf(set), pupil: pupil.id, name: pupil.name, progress };
}

/** A set's cover, the pupils who have used this player's device, and the progress of the one named or the latest. */
export async function openSet(services: Services, code: string, player = "", named?: string): Promise<OpenedSet> {
  const { set, pupils, isMaker } = await requireSet(services, code, player);
  const pupil = pupilOf(pupils, named);
  const current = pupil ? await progressOf(services, set, player, pupil) : null;
  return { ...coverOf(set), pupils, current, ...(set.firstDay && { isMaker }) };
}

/** Another name on the same device is another pupil, and an earlier name carries on, unless it comes with a `newId`. */
export async function joinSet(
  services: Services,
  code: string,
  player: string,
  name: string,
  newId?: string,
): Promise<Progress> {
  const { set } = await requireUndated(services, code, player);
  const newcomer = {
    id: (newId ?? randomId()).slice(0, PUPIL_ID_LENGTH),
    name,
    lowerName: name.toLowerCase(),
    isAnother: Boolean(newId),
  };
  const pupil = await upsertPupil(await services.database(), set.id, player, newcomer, services.now);
  if (pupil) return progressOf(services, set, player, pupil);
  if (set.closed) throw setClosed(set);
  if (await isRetired(services, player)) throw playerDeleted();
  throw new Failure("set_full", msg("This set is full: it has {most} players.", { most: MOST_PUPILS }));
}

export type WordRequest = { set: string; index?: number; pupil?: string; practice?: boolean };

/** The word that a pupil asks to play, if they may, and the id of their one attempt at it. */
export async function admit(
  services: Services,
  player: string,
  { set: code, index = -1, pupil: named, practice }: WordRequest,
): Promise<{ set: SetHead; entry: FoundWord; index: number; attempt: string }> {
  const db = await services.database();
  const { set, pupils } = await requireUndated(services, code, player);
  const pupil = pupilOf(pupils, named);
  if (!pupil) throw new Failure("forbidden", msg("Join this set with your name first."));
  const entry = index >= 0 && (await findWord(db, set.id, index));
  if (!entry) throw noSuchWord(set);
  const attempt = attemptAt(pupil.id, index);
  const status = await statusOfAttempt(db, player, attempt);
  if (set.closed && !status) throw setClosed(set);
  if (practice && !isOver(status)) throw new Failure("not_over", msg("A word can be practised once its game is over."));
  if (!status) await transact(db, announceGame(set.id, { player, id: attempt }));
  return { set, entry, index, attempt };
}

/** A word's hint as a pupil gets it now, since its maker may have corrected it. Undefined if the set is gone. */
export async function currentHint(services: Services, setId: string, index: number): Promise<string | undefined> {
  const entry = await findWord(await services.database(), setId, index);
  return entry && maskedHint(entry);
}

export type PupilData = {
  name: string;
  title: string;
  games: (Attempt & { index: number; word?: string; spelling?: string })[];
};

/** One pupil's own download. */
export async function pupilData(services: Services, player: string, pupil: string): Promise<PupilData> {
  const db = await services.database();
  const enrolment = await findEnrolment(db, player, pupil);
  if (!enrolment) throw new Failure("not_found", msg("You are no longer in this set. Its maker may have removed you."));
  const { set: id, name, title } = enrolment;
  const { words } = (await withWords(db, [{ id }]))[0]!;
  const [row] = await readTable(db, { id, size: words.length }, { only: { pupil }, withGuesses: true });
  const games = (row?.games ?? []).flatMap((game, index) =>
    game ? [{ index, ...game, ...(isOver(game.status) && revealed(words[index]!)) }] : [],
  );
  return { name, title, games };
}
