import { RULES } from "../games";
import type { Status } from "../games/progress";
import { labelsOf, MODES, type Mode, type Variant } from "../games/variant";
import { groupsOf } from "../groups/store";
import { addDays, FIRST_DAY, phaseOf } from "../platform/days";
import type { Services } from "../platform/services";
import { attemptId } from "../play/sources";
import { gameStandings } from "../play/store";
import { nameOf } from "../players/player";
import { findPlayer } from "../players/store";
import { statsOf, type Stats } from "../results/stats";
import { resultsOf } from "../results/store";
import { listSets } from "../sets/making";
import { placesOf } from "../sets/store";
import type { LanguageCode } from "../words/languages";
import { exportPlayer, retirePlayer } from "./store";

/** The player's date, and the language whose dailies are meant. */
export type Viewpoint = { day: string; language?: LanguageCode };

export type Profile = { name: string | null; stats: (Mode & Stats)[] };

export type Today = {
  /** The id that the player's games carry, or null if there is no player or they have been deleted. */
  player: string | null;
  name: string | null;
  dailies: (Mode & { status: Status | "new" })[];
};

export type ArchiveDay = { day: string; ranked: boolean; status: "won" | "lost" | "new"; score: number | null };

export async function profileOf(
  services: Services,
  { day: today, language }: Viewpoint,
  player = "",
): Promise<Profile> {
  const boards = MODES.map((mode) => labelsOf({ ...mode, language }).leaderboard("daily"));
  const db = await services.database();
  const [name, results] = await Promise.all([nameOf(services, player), resultsOf(db, player, boards)]);
  const stats = MODES.map((mode, index) => {
    const own = results.filter((result) => result.board === boards[index]);
    return { ...mode, ...statsOf(own, today, RULES[mode.game].defaultLimit) };
  });
  return { name, stats };
}

/** What every page shows, at a cost that does not grow with the player's history. */
export async function todayOf(services: Services, { day, language }: Viewpoint, player = ""): Promise<Today> {
  const ids = await Promise.all(MODES.map((mode) => attemptId(services.keys, player, { ...mode, language }, day)));
  const db = await services.database();
  const [row, games] = await Promise.all([findPlayer(db, player), gameStandings(db, player, ids)]);
  const dailies = MODES.map((mode, index): Today["dailies"][number] => {
    const game = games.find(({ id, turn, status }) => id === ids[index] && (turn > 0 || status !== "playing"));
    return { ...mode, status: game?.status ?? "new" };
  });
  return { player: player && !row?.retired ? player : null, name: row?.name ?? null, dailies };
}

/** The days of a month, "YYYY-MM", that have a puzzle. */
export async function archiveOf(
  services: Services,
  variant: Variant,
  month: string,
  player = "",
): Promise<ArchiveDay[]> {
  const boards = (["daily", "archive"] as const).map(labelsOf(variant).leaderboard);
  const results = await resultsOf(await services.database(), player, boards, `${month}-01`, `${month}-31`);
  return Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index))
    .filter((day) => day.startsWith(month) && day >= FIRST_DAY && phaseOf(day, services.now) !== "future")
    .map((day) => {
      const result = results.findLast((candidate) => candidate.day === day);
      const status = result ? (result.won ? "won" : "lost") : "new";
      return { day, ranked: phaseOf(day, services.now) === "live", status, score: result?.score ?? null };
    });
}

export async function personalData(services: Services, viewpoint: Viewpoint, player = ""): Promise<object> {
  const db = await services.database();
  const { games, results } = await exportPlayer(db, player);
  return {
    ...(await profileOf(services, viewpoint, player)),
    groups: (await groupsOf(db, player)).map(({ id, name }) => ({ id, name })),
    sets: await listSets(services, player),
    joinedSets: await placesOf(db, player),
    results,
    games: games.map((game) => ({ ...game, turns: JSON.parse(String(game.turns)) })),
  };
}

export async function deletePlayer(services: Services, player: string): Promise<void> {
  await retirePlayer(await services.database(), player);
}
