import { boardColumn } from "../../common/leaderboard-key";
import { RULES, type GameName } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import { CLASSIC_MODES, dailyLeaderboards, MODES, type Mode } from "../../engine/games/variant";
import type { Strict } from "../../engine/search/position";
import { gameStandings } from "../../referees/d1/store";
import { deleteCopies, EXPIRY_SECONDS } from "../../referees/kv-copies";
import { readHistories } from "../../results/history";
import { statsOf, type Stats } from "../../results/stats";
import type { Services } from "../../services/services";
import type { LanguageCode } from "../../words/languages";
import { attemptId } from "../play/attempts";
import { claimHeir, heirId } from "../players/heir";
import { nameOf } from "../players/player";
import { findPlayer } from "../players/store";
import { gamesEndedSince, hasPlayedOn, ladderGamesOn, retirePlayer } from "./store";

/** Each costs CPU time, and the free plan allows 1,000 deletions from KV in a day. */
const MOST_COPIES_DELETED = 40;

const DAYS_OF_A_REGULAR = 3;

/** The player's date, and the language whose dailies are meant. */
export type Viewpoint = { day: string; language?: LanguageCode };

export type Profile = { name: string | null; stats: (Mode & Stats)[] };

export type Today = {
  /** The id that the player's games carry, or null if there is no player or they have been deleted. */
  player: string | null;
  name: string | null;
  /** A finished daily has its `score`, `limit` and `strict`. */
  dailies: (Mode & { status: Status | "new"; score?: number; limit?: number; strict?: Strict })[];
  /** Once the day's first guess is made, a ladder has the `id` of the game that counts, and its `points`. */
  ladders: { game: GameName; status: Status | "new"; id?: string; points?: number }[];
};

export async function statsIn(
  services: Services,
  { day, language }: Viewpoint,
  player: string,
): Promise<Profile["stats"]> {
  const histories = await readHistories(services, player, dailyLeaderboards(language));
  return MODES.map((mode, index) => ({ ...mode, ...statsOf(histories[index]!, day, RULES[mode.game].defaultLimit) }));
}

export async function profileOf(services: Services, viewpoint: Viewpoint, player = ""): Promise<Profile> {
  await services.database();
  const [name, stats] = await Promise.all([nameOf(services, player), statsIn(services, viewpoint, player)]);
  return { name, stats };
}

/** What every page shows, at a cost that does not grow with the player's history. */
export async function todayOf(services: Services, { day, language }: Viewpoint, player = ""): Promise<Today> {
  const db = await services.database();
  const ids = await Promise.all(MODES.map((mode) => attemptId(services, player, { ...mode, language }, day)));
  const boards = CLASSIC_MODES.map((mode) => boardColumn("ladder", { ...mode, language }));
  const [row, games, climbs] = await Promise.all([
    findPlayer(db, player),
    gameStandings(db, player, ids),
    ladderGamesOn(db, player, boards, day),
  ]);
  if (row?.unclaimed) await claimHeir(services, player);
  const dailies = MODES.map((mode, index): Today["dailies"][number] => {
    const game = games.find(({ id }) => id === ids[index]);
    if (game && game.status !== "playing")
      return {
        ...mode,
        status: game.status,
        score: game.score,
        limit: RULES[mode.game].defaultLimit,
        strict: game.strict,
      };
    return { ...mode, status: game?.turn ? "playing" : "new" };
  });
  const ladders = CLASSIC_MODES.map(({ game }, index): Today["ladders"][number] => {
    const climb = climbs.find(({ board }) => board === boards[index]);
    return climb ? { game, status: climb.status, id: climb.id, points: climb.points } : { game, status: "new" };
  });
  return { player: player && !row?.retired ? player : null, name: row?.name ?? null, dailies, ladders };
}

export type Habit = { isRegular: boolean; hasRecoveryLink: boolean };

export async function habitOf(services: Services, player = ""): Promise<Habit> {
  const db = await services.database();
  const [isRegular, row] = await Promise.all([hasPlayedOn(db, player, DAYS_OF_A_REGULAR), findPlayer(db, player)]);
  return { isRegular, hasRecoveryLink: Boolean(row?.recoveryNonce) };
}

export async function deletePlayer(services: Services, player: string): Promise<void> {
  const db = await services.database();
  const copied = await gamesEndedSince(db, player, services.now - 1000 * EXPIRY_SECONDS, MOST_COPIES_DELETED);
  await deleteCopies(
    services.kv,
    copied.map(({ id }) => id),
  );
  await retirePlayer(db, player, await heirId(services, player), services.now);
}
