import { Hono } from "hono";
import * as v from "valibot";
import { monthOf } from "../../../common/days";
import type { AppEnv } from "../../../http/context";
import { body, Colour, Day, Flag, Month, omissible, query, Text, todayOr, Whole } from "../../../http/input";
import { creationId } from "../../players/identity";
import { ownSet, Words } from "../input";
import { addWords, asDaily, calendarOf, changeCalendar } from "./making";
import { playedWords } from "./store";

const calendarChange = body({
  revision: omissible(Text),
  title: v.optional(Text),
  accent: omissible(Colour),
  closed: omissible(Flag),
  firstDay: omissible(Day),
  index: omissible(Whole),
  word: v.optional(Text),
  spelling: omissible(Text),
  hint: v.optional(Text),
  line: v.optional(Text),
  to: omissible(Whole),
  remove: omissible(Flag),
});

export const calendar = new Hono<AppEnv>()
  .get("/:id/calendar", query({ month: omissible(Month), today: omissible(Day) }), async (c) => {
    const [set, { month, today }] = [asDaily(await ownSet(c)), c.req.valid("query")];
    const nearest = [set.firstDay, todayOr(c, today), set.lastDay].toSorted()[1]!;
    return c.json(await calendarOf(c.var.services, set, month ?? monthOf(nearest)), 200);
  })
  .patch("/:id/calendar", calendarChange, async (c) => {
    await changeCalendar(c.var.services, asDaily(await ownSet(c)), c.req.valid("json"), await creationId(c));
    return c.json(asDaily(await ownSet(c)), 200);
  })
  .get("/:id/words", async (c) => {
    const { id } = asDaily(await ownSet(c));
    return c.json({ words: await playedWords(await c.var.services.database(), id) }, 200);
  })
  .post("/:id/words", body({ words: Words, revision: omissible(Text), today: omissible(Day) }), async (c) => {
    await addWords(c.var.services, asDaily(await ownSet(c)), c.req.valid("json"), await creationId(c));
    return c.json(asDaily(await ownSet(c)), 200);
  });
