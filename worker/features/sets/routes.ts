import { Hono, type Context } from "hono";
import * as v from "valibot";
import { monthOf } from "../../common/days";
import { msg } from "../../common/message";
import { askedLanguage, sayTo, type AppEnv } from "../../http/context";
import {
  AnyGameField,
  body,
  choice,
  Count,
  Colour,
  cursorLike,
  Day,
  Flag,
  GameField,
  LanguageField,
  Month,
  omissible,
  query,
  SetLanguageField,
  Text,
  todayOr,
  Whole,
} from "../../http/input";
import { unclaimedHeir } from "../players/heir";
import { creationId, ensurePlayer, signIn } from "../players/identity";
import { cleanPupilName } from "../players/names";
import { refuseHiddenName } from "../players/player";
import { addWords, asDaily, calendarOf, changeCalendar } from "./calendar/making";
import { playedWords } from "./calendar/store";
import { createChallenge, openChallenge } from "./challenge";
import { joinSet, openSet } from "./joining";
import { allSets, changeSet, createSet, loadWords, requireOwnSet, SETS_CURSOR, summariseSets } from "./making";
import { misspellingsPage } from "./misspellings";
import { preview } from "./preview";
import { removePupil } from "./pupil-store";
import { csvOf, gamesOfPupil, TABLE_CURSOR, tablePage, wholeTable } from "./results";
import { deleteSet, findSender, type SetHead } from "./store";
import { checkWords, vettingFor } from "./vetting";

const NOT_WORDS = msg("must be a list of words and hints").id;
const Words = v.array(
  v.object({ word: Text, spelling: omissible(Text), hint: omissible(Text), line: omissible(Text) }, NOT_WORDS),
  NOT_WORDS,
);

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

const ownSet = (c: Context<AppEnv>): Promise<SetHead> =>
  requireOwnSet(c.var.services, c.req.param("id")!, c.var.player);

export const sets = new Hono<AppEnv>()
  .get("/", async (c) => c.json({ sets: await allSets(c.var.services, c.var.player ?? "") }, 200))
  .get("/summaries", query({ cursor: cursorLike(SETS_CURSOR) }), async (c) =>
    c.json(await summariseSets(c.var.services, c.var.player ?? "", c.req.valid("query").cursor), 200),
  )
  .post(
    "/",
    body({
      title: Text,
      game: AnyGameField,
      language: SetLanguageField,
      words: Words,
      anyGuess: omissible(Flag),
      firstDay: omissible(Day),
      accent: omissible(Colour),
    }),
    async (c) => {
      const maker = await ensurePlayer(c);
      return c.json(await createSet(c.var.services, maker, c.req.valid("json"), await creationId(c, maker)), 200);
    },
  )
  .route("/preview", preview)
  .post("/check", body({ game: AnyGameField, language: SetLanguageField, words: Words }), async (c) => {
    const { game, language, words } = c.req.valid("json");
    const verdicts = checkWords(await vettingFor(c.var.services, { game, language }), game, words);
    return c.json(
      { verdicts: verdicts.map(({ fault, ...verdict }) => ({ ...verdict, fault: fault && sayTo(c, fault) })) },
      200,
    );
  })
  .post("/open", body({ code: Text, pupil: omissible(Text) }), async (c) => {
    const { code, pupil } = c.req.valid("json");
    const { services, player } = c.var;
    const opened = await openSet(services, code, player, pupil);
    const heir = player && opened.pupils.length === 0 && (await unclaimedHeir(services, player));
    if (heir) await signIn(c, heir);
    return c.json(heir ? await openSet(services, code, heir, pupil) : opened, 200);
  })
  .post("/join", body({ code: Text, name: Text, another: omissible(Flag) }), async (c) => {
    const { services } = c.var;
    const { code, name, another } = c.req.valid("json");
    const clean = cleanPupilName(await services.lexicon(), name);
    await refuseHiddenName(services, clean, c.var.player);
    const player = await ensurePlayer(c);
    return c.json(await joinSet(services, code, player, clean, another ? await creationId(c, player) : undefined), 200);
  })
  .get("/:id", async (c) => c.json(await loadWords(c.var.services, await ownSet(c)), 200))
  .patch("/:id", body({ closed: omissible(Flag), index: omissible(Whole), hint: v.optional(Text) }), async (c) => {
    await changeSet(c.var.services, await ownSet(c), c.req.valid("json"));
    return c.json(await loadWords(c.var.services, await ownSet(c)), 200);
  })
  .delete("/:id", async (c) => {
    await deleteSet(await c.var.services.database(), (await ownSet(c)).id);
    return c.json({ deleted: true }, 200);
  })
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
  .post("/:id/words", body({ words: Words, today: omissible(Day) }), async (c) => {
    await addWords(c.var.services, asDaily(await ownSet(c)), c.req.valid("json"), await creationId(c));
    return c.json(asDaily(await ownSet(c)), 200);
  })
  .get("/:id/results", query({ format: omissible(choice(["json", "csv"])) }), async (c) => {
    const results = await wholeTable(c.var.services, await ownSet(c));
    if (c.req.valid("query").format !== "csv") return c.json(results, 200);
    const headers = {
      "Content-Type": "text/csv; charset=utf-8",
      "Content-Disposition": 'attachment; filename="results.csv"',
    };
    return c.body(
      csvOf(results, (message) => sayTo(c, message), askedLanguage(c)),
      200,
      headers,
    );
  })
  .get("/:id/table", query({ cursor: cursorLike(TABLE_CURSOR) }), async (c) =>
    c.json(await tablePage(c.var.services, await ownSet(c), c.req.valid("query").cursor), 200),
  )
  .get("/:id/misspellings", query({ from: omissible(Count) }), async (c) =>
    c.json(await misspellingsPage(c.var.services, await ownSet(c), c.req.valid("query").from), 200),
  )
  .get("/:id/players/:pupil", async (c) =>
    c.json({ games: await gamesOfPupil(c.var.services, await ownSet(c), c.req.param("pupil")) }, 200),
  )
  .delete("/:id/players/:pupil", async (c) => {
    await removePupil(await c.var.services.database(), (await ownSet(c)).id, c.req.param("pupil"));
    return c.json({ removed: true }, 200);
  });

export const challenges = new Hono<AppEnv>()
  .post("/", body({ game: GameField, language: LanguageField, word: Text }), async (c) => {
    const { game, language, word } = c.req.valid("json");
    const maker = await ensurePlayer(c);
    const id = await creationId(c, maker);
    return c.json(
      { id, challenge: await createChallenge(c.var.services, maker, { game, evil: false, language }, word, id) },
      200,
    );
  })
  .get("/:challenge", async (c) => {
    const { services, player } = c.var;
    const { game, language } = await openChallenge(services, c.req.param("challenge"));
    const sender = await findSender(await services.database(), c.req.param("challenge"));
    const isYou = sender !== undefined && sender.maker === player;
    return c.json(
      { game, language, from: sender && (isYou || !sender.deleted) ? { name: sender.name, isYou } : null },
      200,
    );
  });
