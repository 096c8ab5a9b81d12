import { Hono, type Context } from "hono";
import type { AppEnv } from "../../http/context";
import {
  body,
  Day,
  LanguageField,
  Month,
  VARIANT_QUERY,
  variantFrom,
  omissible,
  query,
  Text,
  todayOr,
} from "../../http/input";
import { ensurePlayer, signOut } from "../players/identity";
import { cleanPlayerName } from "../players/names";
import { markSeen, newsFor } from "../players/notices";
import { rename } from "../players/player";
import { archiveOf } from "./calendar";
import { deletePlayer, personalData, profileOf, todayOf, type Viewpoint } from "./profile";

const onDay = query({ day: omissible(Day), language: LanguageField });

const viewpoint = (c: Context<AppEnv>, { day, language }: Partial<Viewpoint>): Viewpoint => ({
  day: todayOr(c, day),
  language,
});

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
    signOut(c);
    return c.json({ deleted: true }, 200);
  })
  .get("/today", onDay, async (c) => {
    const [today, news] = await Promise.all([
      todayOf(c.var.services, viewpoint(c, c.req.valid("query")), c.var.player),
      newsFor(c),
    ]);
    // The player was deleted on another device.
    if (c.var.player && !today.player) signOut(c);
    return c.json({ ...today, ...news }, 200);
  })
  .delete("/notices/:id{[0-9]+}", async (c) => {
    await markSeen(await c.var.services.database(), Number(c.req.param("id")), c.var.player);
    return c.json({ seen: true }, 200);
  })
  .get("/archive", query({ ...VARIANT_QUERY, month: Month }), async (c) => {
    const asked = c.req.valid("query");
    return c.json({ days: await archiveOf(c.var.services, variantFrom(asked), asked.month, c.var.player) }, 200);
  })
  .get("/data", onDay, async (c) => {
    const data = await personalData(c.var.services, viewpoint(c, c.req.valid("query")), c.var.player);
    return c.json(data, 200, { "Content-Disposition": 'attachment; filename="mystery-word.json"' });
  });
