import { Hono } from "hono";
import { labelsOf } from "../games/variant";
import type { AppEnv } from "../platform/context";
import { requireBegun } from "../platform/days";
import { choice, Day, VARIANT_QUERY, variantFrom, omissible, query, Text, todayOr } from "../platform/input";
import { challengePlace } from "../results/store";
import { openChallenge } from "../sets/challenge";
import { leaderboard } from "./leaderboard";

const which = query({
  ...VARIANT_QUERY,
  board: omissible(choice(["daily", "open"])),
  day: omissible(Day),
  today: omissible(Day),
  challenge: omissible(Text),
});

export const leaderboards = new Hono<AppEnv>().get("/", which, async (c) => {
  const { services, player } = c.var;
  const { board = "daily", day, today, challenge, ...asked } = c.req.valid("query");
  if (challenge) {
    await openChallenge(services.keys, challenge);
    return c.json(await leaderboard(services, challengePlace(challenge), "", player), 200);
  }
  const place = { board: labelsOf(variantFrom(asked)).leaderboard(board), day: day ?? todayOr(c, today) };
  requireBegun(place.day, services.now);
  return c.json(await leaderboard(services, place, day ?? "", player), 200);
});
