import { Hono } from "hono";
import * as v from "valibot";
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
  omissible,
  query,
  SetLanguageField,
  Text,
  Whole,
} from "../../http/input";
import { unclaimedHeir } from "../players/heir";
import { creationId, ensurePlayer, signIn } from "../players/identity";
import { cleanPupilName } from "../players/names";
import { refuseHiddenName } from "../players/player";
import { calendar } from "./calendar/routes";
import { ownSet, Words } from "./input";
import { joinSet, openSet } from "./joining";
import { allSets, changeSet, createSet, loadWords, SETS_CURSOR, summariseSets } from "./making";
import { misspellingsPage } from "./misspellings";
import { preview } from "./preview";
import { removePupil } from "./pupil-erasure";
import { csvOf, gamesOfPupil, TABLE_CURSOR, tablePage, wholeTable } from "./results";
import { deleteSet } from "./store";
import { checkWords, vettingFor } from "./vetting";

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
  .route("/", calendar)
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
