// Any site may put a frame in its page, and cover it or steer a click to it. So a frame's player can do little but play dailies.
import type { Context, MiddlewareHandler } from "hono";
import { Failure } from "../../common/failure";
import { FRAME_TOKEN } from "../../common/frame-token";
import { msg } from "../../common/message";

/** A route is closed to frames until it is listed here. */
const OPEN_TO_FRAMES = [
  /^POST \/api\/games(\/\w+\/(resume|guesses|resign|reviews?|route))?$/,
  /^GET \/api\/games\/\w+$/,
  /^GET \/api\/leaderboard$/,
  /^(GET|PUT|DELETE) \/api\/me$/,
  /^GET \/api\/me\/(today|archive|dailies\/\w+)$/,
  /^DELETE \/api\/me\/notices\/\d+$/,
  /^POST \/api\/sets\/open$/,
  /^POST \/api\/(reports|suggestions)$/,
];

export const isFromFrame = (c: Context): boolean => c.req.header(FRAME_TOKEN) !== undefined;

export function refuseFrame(c: Context): void {
  if (isFromFrame(c)) throw new Failure("forbidden", msg("An embedded game cannot do this. Open the game's own page."));
}

export const limitFrames: MiddlewareHandler = async (c, next) => {
  if (!OPEN_TO_FRAMES.some((route) => route.test(`${c.req.method} ${c.req.path}`))) refuseFrame(c);
  await next();
};
