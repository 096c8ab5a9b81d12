import type { ExecutionContext, ScheduledController } from "@cloudflare/workers-types";
import { Hono } from "hono";
import { Failure } from "./common/failure";
import { msg } from "./common/message";
import { forgetWrongTries } from "./features/desk/access";
import { operator, reports, suggestions } from "./features/desk/routes";
import { finishHiding } from "./features/desk/sanctions/hide-name";
import { groups } from "./features/groups/routes";
import { sweepGroups } from "./features/groups/sweep";
import { leaderboards } from "./features/leaderboards/routes";
import { games } from "./features/play/routes";
import { limitFrames } from "./features/players/frames";
import { identify } from "./features/players/identity";
import { recovery } from "./features/players/routes";
import { me } from "./features/profile/routes";
import { rooms } from "./features/rooms/routes";
import { challenges } from "./features/sets/challenge-routes";
import { sweepPupils } from "./features/sets/pupil-erasure";
import { sets } from "./features/sets/routes";
import { site } from "./features/site/routes";
import { unmatched } from "./features/site/unmatched";
import { warmUp } from "./features/site/warm-up";
import type { AppEnv } from "./http/context";
import { answerFailure } from "./http/errors";
import {
  drainRefused,
  limitAddress,
  limitPlayer,
  neverCached,
  sameSiteWrites,
  securityHeaders,
  smallBodies,
} from "./http/guards";
import { sweepGames } from "./referees/d1/sweep";
import type { Bindings } from "./services/bindings";
import { openServices } from "./services/services";

const app = new Hono<AppEnv>()
  .basePath("/api")
  .use(securityHeaders, neverCached, drainRefused, sameSiteWrites, limitAddress, smallBodies)
  .use(limitFrames, identify, limitPlayer)
  .route("/games", games)
  .route("/me", me)
  .route("/recovery", recovery)
  .route("/", leaderboards)
  .route("/challenges", challenges)
  .route("/sets", sets)
  .route("/rooms", rooms)
  .route("/groups", groups)
  .route("/reports", reports)
  .route("/suggestions", suggestions)
  .route("/operator", operator)
  .route("/", site);

app.onError(answerFailure);
app.notFound((c) => answerFailure(new Failure("not_found", msg("There is nothing at this address.")), c));

await warmUp(app);

export { RoomObject } from "./features/rooms/object";

export type AppType = typeof app;

export default {
  fetch(request: Request, env: Bindings, context: ExecutionContext): Response | Promise<Response> {
    return (new URL(request.url).pathname.startsWith("/api/") ? app : unmatched).fetch(request, env, context);
  },
  async scheduled(_: ScheduledController, env: Bindings, context: ExecutionContext): Promise<void> {
    const services = await openServices(env, (work) => context.waitUntil(work));
    await sweepGames(services);
    await sweepGroups(services);
    await sweepPupils(await services.database());
    await forgetWrongTries(services);
    await finishHiding(services);
  },
};
