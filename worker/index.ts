import type { ExecutionContext, ScheduledController } from "@cloudflare/workers-types";
import { Hono } from "hono";
import type { Bindings } from "./bindings";
import { Failure } from "./failure";
import { sweep } from "./play/referee";
import { openServices } from "./play/services";
import { warmUp } from "./play/warm-up";
import { challenges } from "./routes/challenges";
import { identify, type AppEnv } from "./routes/context";
import { answerFailure } from "./routes/errors";
import { games } from "./routes/games";
import { groups } from "./routes/groups";
import {
  drainRefused,
  limitAddress,
  limitPlayer,
  neverCached,
  sameSiteWrites,
  securityHeaders,
  smallBodies,
} from "./routes/guards";
import { leaderboards } from "./routes/leaderboard";
import { me } from "./routes/me";
import { recovery } from "./routes/recovery";
import { site } from "./routes/site";
import { unmatched } from "./routes/unmatched";
import { lexicon } from "./words/bundled";

warmUp(lexicon);

const app = new Hono<AppEnv>()
  .basePath("/api")
  .use(securityHeaders, neverCached, drainRefused, sameSiteWrites, limitAddress, smallBodies, identify, limitPlayer)
  .route("/games", games)
  .route("/me", me)
  .route("/recovery", recovery)
  .route("/leaderboard", leaderboards)
  .route("/challenges", challenges)
  .route("/groups", groups)
  .route("/", site);

app.onError(answerFailure);
app.notFound((c) => answerFailure(new Failure("not_found", "There is nothing at this address."), c));

export type AppType = typeof app;

export default {
  fetch(request: Request, env: Bindings, context: ExecutionContext): Response | Promise<Response> {
    return (new URL(request.url).pathname.startsWith("/api/") ? app : unmatched).fetch(request, env, context);
  },
  async scheduled(_: ScheduledController, env: Bindings, context: ExecutionContext): Promise<void> {
    await sweep(await openServices(env, (work) => context.waitUntil(work)));
  },
};
