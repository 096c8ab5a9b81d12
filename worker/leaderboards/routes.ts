import { Hono } from "hono";
import { boardKey, challengePlace, leaderboard } from "./leaderboard";
import { requireChallenge } from "../challenges/challenge";
import { requireBegun } from "../play/settings";
import type { AppEnv } from "../players/identity";
import { choice, Day, MODE_QUERY, modeFrom, omissible, query, Text, todayOr } from "../platform/input";

const which = query({
  ...MODE_QUERY,
  board: omissible(choice(["daily", "open"])),
  day: omissible(Day),
  today: omissible(Day),
  challenge: omissible(Text),
});

export const leaderboards = new Hono<AppEnv>().get("/", which, async (c) => {
  const { services, player } = c.var;
  const { board = "daily", day, today, challenge, ...mode } = c.req.valid("query");
  if (challenge) {
    await requireChallenge(services.keys, challenge);
    return c.json(await leaderboard(services, challengePlace(challenge), "", player), 200);
  }
  const place = { board: boardKey(board, modeFrom(mode)), day: day ?? todayOr(c, today) };
  requireBegun(place.day, services.now);
  return c.json(await leaderboard(services, place, day ?? "", player), 200);
});
