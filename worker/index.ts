import type { ExecutionContext, ScheduledController } from "@cloudflare/workers-types";
import { Hono } from "hono";
import { groups } from "./groups/routes";
import { sweepGroups } from "./groups/sweep";
import { leaderboards } from "./leaderboards/routes";
import { forgetWrongTries } from "./operator/access";
import { operator, reports } from "./operator/routes";
import { forgetSpending } from "./platform/allowance";
import type { Bindings } from "./platform/bindings";
import type { AppEnv } from "./platform/context";
import { answerFailure } from "./platform/errors";
import { Failure } from "./platform/failure";
import {
  drainRefused,
  limitAddress,
  limitPlayer,
  neverCached,
  sameSiteWrites,
  securityHeaders,
  smallBodies,
} from "./platform/guards";
import { openServices } from "./platform/services";
import { games } from "./play/routes";
import { sweepGames } from "./play/sweep";
import { identify } from "./players/identity";
import { recovery } from "./players/routes";
import { me } from "./profile/routes";
import { challenges } from "./sets/challenge-routes";
import { sets } from "./sets/routes";
import { site } from "./site/routes";
import { unmatched } from "./site/unmatched";
import { warmUp } from "./site/warm-up";
import { msg } from "./text/message";
import { bundled } from "./words/bundled";

warmUp(bundled);

const app = new Hono<AppEnv>()
  .basePath("/api")
  .use(securityHeaders, neverCached, drainRefused, sameSiteWrites, limitAddress, smallBodies, identify, limitPlayer)
  .route("/games", games)
  .route("/me", me)
  .route("/recovery", recovery)
  .route("/", leaderboards)
  .route("/challenges", challenges)
  .route("/sets", sets)
  .route("/groups", groups)
  .route("/reports", reports)
  .route("/operator", operator)
  .route("/", site);

app.onError(answerFailure);
app.notFound((c) => answerFailure(new Failure("not_found", msg("There is nothing at this address.")), c));

export type AppType = typeof app;

export default {
  fetch(request: Request, env: Bindings, context: ExecutionContext): Response | Promise<Response> {
    return (new URL(request.url).pathname.startsWith("/api/") ? app : unmatched).fetch(request, env, context);
  },
  async scheduled(_: ScheduledController, env: Bindings, context: ExecutionContext): Promise<void> {
    const services = await openServices(env, (work) => context.waitUntil(work));
    await sweepGames(services);
    await sweepGroups(services);
    await forgetWrongTries(services);
    await forgetSpending(services);
  },
};
