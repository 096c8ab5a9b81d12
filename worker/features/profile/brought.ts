// Stats from another game are kept in the player's own row, where no leaderboard or group looks.
import { addDays, earliestLiveDay, requireBegun } from "../../common/days";
import { Failure } from "../../common/failure";
import { boardColumn } from "../../common/leaderboard-key";
import { msg } from "../../common/message";
import { firstRow, sql, transact } from "../../db/sql";
import { RULES } from "../../engine/games";
import type { Variant } from "../../engine/games/variant";
import type { Brought } from "../../results/stats";
import type { Services } from "../../services/services";
import { playerDeleted } from "../players/player";

const pathOf = (variant: Variant): string => `$."${boardColumn("daily", variant)}"`;

/** A streak is brought up to today or yesterday. A correction may keep the day that it had. */
export async function checkBringing(services: Services, variant: Variant, lastDay: string, player = ""): Promise<void> {
  if (variant.evil && !RULES[variant.game].adversary)
    throw new Failure("bad_request", msg("This game has no evil mode."));
  requireBegun(lastDay, services.now);
  if (lastDay >= addDays(earliestLiveDay(services.now), -1)) return;
  const isKept = sql`SELECT 1 FROM players WHERE id = ${player} AND brought ->> ${`${pathOf(variant)}.lastDay`} = ${lastDay}`;
  if (!(await firstRow(await services.database(), isKept)))
    throw new Failure("bad_stats", msg("The streak must run to today or yesterday."));
}

export async function keepBrought(
  services: Services,
  player: string,
  variant: Variant,
  brought: Brought,
): Promise<void> {
  const isKept = await firstRow(
    await services.database(),
    sql`INSERT OR IGNORE INTO players (id) VALUES (${player})`,
    sql`UPDATE players SET brought = json_set(coalesce(brought, '{}'), ${pathOf(variant)}, json(${JSON.stringify(brought)}))
        WHERE id = ${player} AND NOT retired RETURNING 1`,
  );
  if (!isKept) throw playerDeleted();
}

export async function removeBrought(services: Services, variant: Variant, player = ""): Promise<void> {
  await transact(
    await services.database(),
    sql`UPDATE players SET brought = nullif(json_remove(brought, ${pathOf(variant)}), '{}') WHERE id = ${player}`,
  );
}
