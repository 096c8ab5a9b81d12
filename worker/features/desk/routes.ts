import { Hono } from "hono";
import * as v from "valibot";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import { body, choice, Day, Flag, GameField, LanguageField, omissible, query, Text } from "../../http/input";
import { ensurePlayer } from "../players/identity";
import { operatorOnly } from "./access";
import { latestChange, setExchanging } from "./key-change";
import { dismissReports, listReports, reportedWords, reportName, reportSet } from "./reports";
import { impose, listSanctions, SANCTION_KINDS, undo } from "./sanctions";
import { listSchedule, scheduleWord, unscheduleWord } from "./schedule";
import { accept, listSuggestions, readGuess, refuse, suggest } from "./suggestions";
import { usage } from "./usage";

/** An entry on a board, or a set. */
const SUBJECT = { ref: omissible(Text), set: omissible(Text) };
const DAILY = { game: GameField, language: LanguageField, day: Day };
const GUESS = { language: LanguageField, word: Text };
const PAGED = {
  page: omissible(v.pipe(Text, v.regex(/^\d{1,6}$/, msg("must be a whole number").id), v.transform(Number))),
};

/** More than any name that was accepted. */
const Name = v.pipe(Text, v.maxLength(400, msg("must have {most} characters at most", { most: 0 }).id));

export const reports = new Hono<AppEnv>().post("/", body(SUBJECT), async (c) => {
  const { ref = "", set } = c.req.valid("json");
  const reporter = await ensurePlayer(c);
  await (set ? reportSet(c.var.services, reporter, set) : reportName(c.var.services, reporter, ref));
  return c.json({ reported: true }, 200);
});

export const suggestions = new Hono<AppEnv>().post("/", body(GUESS), async (c) => {
  const guess = readGuess(c.req.valid("json"));
  await suggest(c.var.services, await ensurePlayer(c), guess);
  return c.json({ suggested: true }, 200);
});

export const operator = new Hono<AppEnv>()
  .use(operatorOnly)
  .get("/usage", async (c) => c.json(await usage(c.var.services), 200))
  .get("/reports", query({ brief: omissible(choice(["true", "false"])) }), async (c) =>
    c.json(await listReports(c.var.services, c.req.valid("query").brief === "true"), 200),
  )
  .get("/reports/sets/:set", async (c) =>
    c.json({ words: await reportedWords(c.var.services, c.req.param("set")) }, 200),
  )
  .post("/reports/dismiss", body(SUBJECT), async (c) => {
    await dismissReports(c.var.services, c.req.valid("json"));
    return c.json({ dismissed: true }, 200);
  })
  .get("/guesses", async (c) => c.json(await listSuggestions(c.var.services), 200))
  .put("/guesses", body(GUESS), async (c) => {
    await accept(c.var.services, readGuess(c.req.valid("json")));
    return c.json({ accepted: true }, 200);
  })
  .delete("/guesses", query(GUESS), async (c) => {
    await refuse(c.var.services, readGuess(c.req.valid("query")));
    return c.json({ accepted: false }, 200);
  })
  .get("/sanctions", async (c) => c.json({ sanctions: await listSanctions(c.var.services) }, 200))
  .post("/sanctions", body({ kind: choice(SANCTION_KINDS), ...SUBJECT, name: omissible(Name) }), async (c) =>
    c.json(await impose(c.var.services, c.req.valid("json")), 200),
  )
  .delete("/sanctions/:id{[0-9]+}", async (c) => {
    await undo(c.var.services, Number(c.req.param("id")));
    return c.json({ undone: true }, 200);
  })
  .get("/schedule", query(PAGED), async (c) =>
    c.json(await listSchedule(c.var.services, c.req.valid("query").page), 200),
  )
  .put("/schedule", query(PAGED), body({ ...DAILY, word: Text, line: omissible(Text) }), async (c) => {
    await scheduleWord(c.var.services, c.req.valid("json"));
    return c.json(await listSchedule(c.var.services, c.req.valid("query").page), 200);
  })
  .delete("/schedule", query({ ...DAILY, ...PAGED }), async (c) => {
    await unscheduleWord(c.var.services, c.req.valid("query"));
    return c.json(await listSchedule(c.var.services, c.req.valid("query").page), 200);
  })
  .get("/key", async (c) => c.json({ change: await latestChange(c.var.services) }, 200))
  .put("/key", body({ exchanging: Flag }), async (c) => {
    await setExchanging(c.var.services, c.req.valid("json").exchanging);
    return c.json({ change: await latestChange(c.var.services) }, 200);
  });
