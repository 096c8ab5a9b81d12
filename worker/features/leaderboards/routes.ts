import { Hono } from "hono";
import * as v from "valibot";
import { monthOf, requireBegun } from "../../common/days";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import { choice, Day, Month, omissible, query, Text, todayOr, VARIANT_QUERY, variantFrom } from "../../http/input";
import { openPuzzle } from "../sets/calendar/puzzle";
import { openChallenge } from "../sets/challenge";
import { ladder } from "./ladder";
import { leaderboard } from "./leaderboard";

const PageNumber = v.pipe(
  Text,
  v.regex(/^[1-9]\d{0,5}$/, msg("must be a page's number, from 1").id),
  v.transform(Number),
);

const which = query({
  ...VARIANT_QUERY,
  board: omissible(choice(["daily", "open"])),
  day: omissible(Day),
  today: omissible(Day),
  challenge: omissible(Text),
  set: omissible(Text),
  perfect: omissible(choice(["listed", "apart"])),
});

const whichLadder = query({
  game: VARIANT_QUERY.game,
  language: VARIANT_QUERY.language,
  month: omissible(Month),
  page: omissible(PageNumber),
  today: omissible(Day),
});

export const leaderboards = new Hono<AppEnv>()
  .get("/leaderboard", which, async (c) => {
    const { services, player } = c.var;
    const { board = "daily", day, today, challenge, set, perfect, ...asked } = c.req.valid("query");
    const perfectApart = perfect === "apart";
    if (challenge) {
      const { game } = await openChallenge(services, challenge);
      const key = { kind: "challenge", challenge } as const;
      return c.json(await leaderboard(services, { key, game, withEarlierDays: false, perfectApart }, player), 200);
    }
    if (set) {
      const shown = day ?? todayOr(c, today);
      const { id, game, entry } = await openPuzzle(services, set, shown);
      const key = { kind: "setDaily", set: id, day: shown } as const;
      const selection = { key, game: entry?.game ?? game, withEarlierDays: false, perfectApart };
      return c.json({ ...(await leaderboard(services, selection, player)), game: selection.game }, 200);
    }
    const key = { kind: board, variant: variantFrom(asked), day: day ?? todayOr(c, today) };
    requireBegun(key.day, services.now);
    // One day at a time lets the index step over any number of perfect wins.
    const withEarlierDays = !day && !perfectApart;
    return c.json(
      await leaderboard(services, { key, game: key.variant.game, withEarlierDays, perfectApart }, player),
      200,
    );
  })
  .get("/ladder", whichLadder, async (c) => {
    const { today, page, month = monthOf(todayOr(c, today)), ...asked } = c.req.valid("query");
    requireBegun(`${month}-01`, c.var.services.now);
    return c.json(await ladder(c.var.services, { variant: variantFrom(asked), month, page }, c.var.player), 200);
  });
