import { createMiddleware } from "hono/factory";
import { timingSafeEqual } from "hono/utils/buffer";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { firstRow, sql, transact } from "../../db/sql";
import type { AppEnv } from "../../http/context";
import { clientAddress } from "../../http/guards";
import { derivedId } from "../../keys/keys";
import type { Services } from "../../services/services";

const SHORTEST_KEY = 16;
const WRONG_TRIES = { most: 10, minutes: 15 };

const windowStart = ({ now }: Services): number => now - WRONG_TRIES.minutes * 60_000;

/** Counts a try if it was wrong, and says whether the address had used up its tries before it. */
async function isLockedOut(services: Services, address: string, isWrong: boolean): Promise<boolean> {
  const hashed = await derivedId(services.newestKeys.salt, `address:${address}`);
  const row = await firstRow<{ tries: number }>(
    await services.database(),
    sql`DELETE FROM wrong_tries WHERE address = ${hashed} AND since < ${windowStart(services)}`,
    sql`INSERT INTO wrong_tries SELECT ${hashed}, ${services.now}, 1 WHERE ${isWrong}
        ON CONFLICT DO UPDATE SET tries = tries + 1 WHERE tries <= ${WRONG_TRIES.most}`,
    sql`SELECT tries FROM wrong_tries WHERE address = ${hashed}`,
  );
  return (row?.tries ?? 0) - Number(isWrong) >= WRONG_TRIES.most;
}

export const operatorOnly = createMiddleware<AppEnv>(async (c, next) => {
  const key = c.env.OPERATOR_KEY?.trim() ?? "";
  if (key === "") throw new Failure("desk_closed", msg("The desk is closed, because OPERATOR_KEY is not set."));
  if (key.length < SHORTEST_KEY)
    throw new Failure(
      "desk_closed",
      msg("The desk is closed, because OPERATOR_KEY has fewer than {least} characters.", { least: SHORTEST_KEY }),
    );
  const offered = /^Bearer +(.+)$/i.exec(c.req.header("Authorization") ?? "")?.[1];
  if (!offered) throw new Failure("unauthorized", msg("The desk needs its key."));

  const isRight = await timingSafeEqual(offered, key);
  if (await isLockedOut(c.var.services, clientAddress(c), !isRight))
    throw new Failure(
      "rate_limited",
      msg("Too many wrong keys. Try again in {minutes} minutes.", { minutes: WRONG_TRIES.minutes }),
    );
  if (!isRight) throw new Failure("unauthorized", msg("That is not the desk's key."));
  await next();
});

export async function forgetWrongTries(services: Services): Promise<void> {
  await transact(await services.database(), sql`DELETE FROM wrong_tries WHERE since < ${windowStart(services)}`);
}
