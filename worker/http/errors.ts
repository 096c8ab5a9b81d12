import type { Context } from "hono";
import { HTTPException } from "hono/http-exception";
import { routePath } from "hono/route";
import { Failure, STATUS_OF } from "../common/failure";
import { msg } from "../common/message";
import { log, StorageError } from "../db/faults";
import { sayTo } from "./context";

export function asFailure(error: Error, route: string): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof StorageError)
    return new Failure("unavailable", msg("The game's storage is not answering just now."));
  if (error instanceof HTTPException && error.status === 400)
    return new Failure("bad_request", msg("The body is not valid JSON."));
  // The message is left out: it could quote the request.
  log("crashed", { route, name: error.name, stack: error.stack?.match(/^\s+at .*/gm)?.join("\n") });
  return new Failure("internal", msg("Something went wrong on our side. Try again."));
}

export function answerFailure(error: Error, c: Context): Response {
  const { code, reason, beside, retryAfterSeconds } = asFailure(error, routePath(c, -1));
  c.header("Retry-After", retryAfterSeconds?.toString());
  return c.json({ error: { code, message: sayTo(c, reason) }, ...beside }, STATUS_OF[code]);
}
