import { Hono } from "hono";
import { monthOf, requireBegun } from "../../common/days";
import { boardColumn, writeKey } from "../../common/leaderboard-key";
import type { AppEnv } from "../../http/context";
import { choice, Day, Month, omissible, query, Text, todayOr, VARIANT_QUERY, variantFrom } from "../../http/input";
import { openChallenge } from "../sets/challenge";
import { ladder } from "./ladder";
import { leaderboard } from "./leaderboard";

const which = query({
  ...VARIANT_QUERY,
  board: omissible(choice(["daily", "open"])),
  day: omissible(Day),
  today: omissible(Day),
  challenge: omissible(Text),
  perfect: omissible(choice(["listed", "apart"])),
});

const whichLadder = query({
  game: VARIANT_QUERY.game,
  language: VARIANT_QUERY.language,
  month: omissible(Month),
  today: omissible(Day),
});

export const leaderboards = new Hono<AppEnv>()
  .get("/leaderboard", which, async (c) => {
    const { services, player } = c.var;
    const { board = "daily", day, today, challenge, perfect, ...asked } = c.req.valid("query");
    const perfectApart = perfect === "apart";
    if (challenge) {
      const { word: _, ...variant } = await openChallenge(services, challenge);
      const selection = {
        variant,
        place: writeKey({ kind: "challenge", challenge }),
        isDaily: false,
        since: "",
        perfectApart,
      };
      return c.json(await leaderboard(services, selection, player), 200);
    }
    const variant = variantFrom(asked);
    const place = { board: boardColumn(board, variant), day: day ?? todayOr(c, today) };
    requireBegun(place.day, services.now);
    // One day at a time lets the index step over any number of perfect wins.
    const since = day ?? (perfectApart ? place.day : "");
    return c.json(
      await leaderboard(services, { variant, place, isDaily: board === "daily", since, perfectApart }, player),
      200,
    );
  })
  .get("/ladder", whichLadder, async (c) => {
    const { today, month = monthOf(todayOr(c, today)), ...asked } = c.req.valid("query");
    requireBegun(`${month}-01`, c.var.services.now);
    return c.json(await ladder(c.var.services, variantFrom(asked), month, c.var.player), 200);
  });
