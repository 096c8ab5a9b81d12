import { Hono, type Context } from "hono";
import * as v from "valibot";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import {
  body,
  cursorLike,
  Day,
  Flag,
  GameField,
  LanguageField,
  Month,
  VARIANT_QUERY,
  variantFrom,
  omissible,
  query,
  Text,
  todayOr,
} from "../../http/input";
import { unclaimedHeir } from "../players/heir";
import { ensurePlayer, signIn, signOut } from "../players/identity";
import { cleanPlayerName } from "../players/names";
import { markSeen, newsFor } from "../players/notices";
import { rename } from "../players/player";
import { asDaily, type DailySet } from "../sets/calendar/making";
import { enrolmentsOf } from "../sets/device-pupils";
import { pupilData, requireSet } from "../sets/joining";
import { erasePupil } from "../sets/pupil-erasure";
import { archiveOf, setArchiveOf } from "./archive";
import { checkBringing, keepBrought, removeBrought } from "./brought";
import { DOWNLOAD_CURSOR, downloadPage, wholeDownload } from "./download";
import { deletePlayer, habitOf, profileOf, todayOf, type Viewpoint } from "./profile";
import { playedDailies, statsAtSet } from "./set-dailies";
import { readTypedStats } from "./typed-stats";

const onDay = query({ day: omissible(Day), language: LanguageField });

const Figure = omissible(v.union([v.string(), v.number()], msg("must be a whole number").id));

const broughtStats = body({
  game: GameField,
  evil: omissible(Flag),
  language: LanguageField,
  played: Figure,
  won: Figure,
  winPercent: Figure,
  streak: Figure,
  bestStreak: Figure,
  distribution: omissible(v.array(Figure, msg("must be a list").id)),
  lastDay: omissible(Day),
});

const viewpoint = (c: Context<AppEnv>, { day, language }: Partial<Viewpoint>): Viewpoint => ({
  day: todayOr(c, day),
  language,
});

const dailyAt = async (c: Context<AppEnv>, code: string): Promise<DailySet> =>
  asDaily((await requireSet(c.var.services, code, "")).set);

/** Takes a deleted player's cookie away, or exchanges it for that of the heir to their pupils. */
async function leavePlayer(c: Context<AppEnv>): Promise<void> {
  const heir = c.var.player && (await unclaimedHeir(c.var.services, c.var.player));
  if (heir) await signIn(c, heir);
  else signOut(c);
}

export const me = new Hono<AppEnv>()
  .get("/", onDay, async (c) =>
    c.json(await profileOf(c.var.services, viewpoint(c, c.req.valid("query")), c.var.player), 200),
  )
  .put("/", onDay, body({ name: Text }), async (c) => {
    const { services } = c.var;
    const name = cleanPlayerName(await services.lexicon(), c.req.valid("json").name);
    const player = await ensurePlayer(c);
    await rename(services, player, name);
    return c.json(await profileOf(services, viewpoint(c, c.req.valid("query")), player), 200);
  })
  .delete("/", async (c) => {
    if (c.var.player) await deletePlayer(c.var.services, c.var.player);
    await leavePlayer(c);
    return c.json({ deleted: true }, 200);
  })
  .get("/today", onDay, async (c) => {
    const [today, news] = await Promise.all([
      todayOf(c.var.services, viewpoint(c, c.req.valid("query")), c.var.player),
      newsFor(c),
    ]);
    // The player was deleted on another device.
    if (c.var.player && !today.player) await leavePlayer(c);
    return c.json({ ...today, ...news }, 200);
  })
  .put("/brought", broughtStats, async (c) => {
    const { services } = c.var;
    const { game, evil = false, language, lastDay, ...typed } = c.req.valid("json");
    const variant = { game, evil, language };
    const brought = { ...readTypedStats(typed, game), lastDay: todayOr(c, lastDay) };
    await checkBringing(services, variant, brought.lastDay, c.var.player);
    await keepBrought(services, await ensurePlayer(c), variant, brought);
    return c.json({ brought }, 200);
  })
  .delete("/brought", query(VARIANT_QUERY), async (c) => {
    await removeBrought(c.var.services, variantFrom(c.req.valid("query")), c.var.player);
    return c.json({ deleted: true }, 200);
  })
  .get("/habit", async (c) => c.json(await habitOf(c.var.services, c.var.player), 200))
  .delete("/notices/:id{[0-9]+}", async (c) => {
    await markSeen(await c.var.services.database(), Number(c.req.param("id")), c.var.player);
    return c.json({ seen: true }, 200);
  })
  .get("/archive", query({ ...VARIANT_QUERY, set: omissible(Text), month: Month }), async (c) => {
    const [{ services, player }, { set, month, ...asked }] = [c.var, c.req.valid("query")];
    const days = set
      ? await setArchiveOf(services, (await dailyAt(c, set)).id, month, player)
      : await archiveOf(services, variantFrom(asked), month, player);
    return c.json({ days }, 200);
  })
  .get("/dailies", query({ day: omissible(Day) }), async (c) =>
    c.json({ dailies: await playedDailies(c.var.services, todayOr(c, c.req.valid("query").day), c.var.player) }, 200),
  )
  .get("/dailies/:code", query({ day: omissible(Day) }), async (c) => {
    const [set, today] = [await dailyAt(c, c.req.param("code")), todayOr(c, c.req.valid("query").day)];
    return c.json(await statsAtSet(c.var.services, set, today, c.var.player), 200);
  })
  .get("/data", onDay, async (c) => {
    const { services, player = "" } = c.var;
    const data = await wholeDownload({ services, player, ...viewpoint(c, c.req.valid("query")) });
    return c.json(data, 200, { "Content-Disposition": 'attachment; filename="mystery-word.json"' });
  })
  .get(
    "/data/pages",
    query({ day: omissible(Day), language: LanguageField, cursor: cursorLike(DOWNLOAD_CURSOR) }),
    async (c) => {
      const { services, player = "" } = c.var;
      const asked = c.req.valid("query");
      return c.json(await downloadPage({ services, player, ...viewpoint(c, asked) }, asked.cursor), 200);
    },
  )
  .get("/pupils", async (c) => {
    const { shared, pupils } = await enrolmentsOf(await c.var.services.database(), c.var.player ?? "");
    return c.json({ shared, pupils: pupils.map(({ id, name, title, code }) => ({ id, name, title, code })) }, 200);
  })
  .get("/pupils/:pupil", async (c) =>
    c.json(await pupilData(c.var.services, c.var.player ?? "", c.req.param("pupil")), 200),
  )
  .delete("/pupils/:pupil", async (c) => {
    await erasePupil(await c.var.services.database(), c.var.player ?? "", c.req.param("pupil"));
    return c.json({ deleted: true }, 200);
  });
