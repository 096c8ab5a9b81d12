import { Hono } from "hono";
import * as v from "valibot";
import { requireBegun } from "../../common/days";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import {
  body,
  Day,
  Flag,
  GameField,
  LanguageField,
  VARIANT_QUERY,
  variantFrom,
  omissible,
  Pasted,
  query,
  Text,
  todayOr,
} from "../../http/input";
import { creationId, ensurePlayer } from "../players/identity";
import { cleanGroupName } from "../players/names";
import { refuseHiddenName } from "../players/player";
import { changeProgramme, createGroup, listGroups, openInvite, removeMember, showGroup } from "./groups";

const NOT_DAILIES = msg("must be a list of games").id;
const Dailies = v.array(v.object({ game: GameField, evil: v.optional(Flag, false) }, NOT_DAILIES), NOT_DAILIES);

const invitation = body({ invite: Pasted });

export const groups = new Hono<AppEnv>()
  .get("/", async (c) => c.json({ groups: await listGroups(c.var.services, c.var.player) }, 200))
  .post("/", body({ name: Text, language: LanguageField, dailies: omissible(Dailies) }), async (c) => {
    const { name, ...programme } = c.req.valid("json");
    const group = { name: cleanGroupName(await c.var.services.lexicon(), name), ...programme };
    await refuseHiddenName(c.var.services, group.name);
    const player = await ensurePlayer(c);
    return c.json(await createGroup(c.var.services, player, group, await creationId(c, player)), 200);
  })
  .post("/preview", invitation, async (c) =>
    c.json(await openInvite(c.var.services, c.req.valid("json").invite, false, c.var.player), 200),
  )
  .post("/join", invitation, async (c) =>
    c.json(await openInvite(c.var.services, c.req.valid("json").invite, true, await ensurePlayer(c)), 200),
  )
  .get("/:id", query({ ...VARIANT_QUERY, today: omissible(Day) }), async (c) => {
    const { services, player } = c.var;
    const asked = c.req.valid("query");
    const today = todayOr(c, asked.today);
    requireBegun(today, services.now);
    return c.json(await showGroup(services, c.req.param("id"), variantFrom(asked), today, player), 200);
  })
  .patch("/:id", body({ language: LanguageField, dailies: omissible(Dailies) }), async (c) =>
    c.json(await changeProgramme(c.var.services, c.req.param("id"), c.req.valid("json"), c.var.player), 200),
  )
  .delete("/:id/members/:member", async (c) => {
    await removeMember(c.var.services, c.req.param("id"), Number(c.req.param("member")), c.var.player);
    return c.json({ removed: true }, 200);
  });
