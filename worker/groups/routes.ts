import { Hono } from "hono";
import { createGroup, listGroups, openInvite, removeMember, showGroup } from "./groups";
import { cleanGroupName } from "../players/names";
import { requireBegun } from "../play/settings";
import { creationId, ensurePlayer, type AppEnv } from "../players/identity";
import { body, Day, MODE_QUERY, modeFrom, omissible, Pasted, query, Text, todayOr } from "../platform/input";

const invitation = body({ invite: Pasted });

export const groups = new Hono<AppEnv>()
  .get("/", async (c) => c.json({ groups: await listGroups(c.var.services, c.var.player) }, 200))
  .post("/", body({ name: Text }), async (c) => {
    const name = cleanGroupName(c.var.services.lexicon, c.req.valid("json").name);
    const player = await ensurePlayer(c);
    return c.json(await createGroup(c.var.services, player, name, await creationId(c, player)), 200);
  })
  .post("/preview", invitation, async (c) =>
    c.json(await openInvite(c.var.services, c.req.valid("json").invite, false, c.var.player), 200),
  )
  .post("/join", invitation, async (c) =>
    c.json(await openInvite(c.var.services, c.req.valid("json").invite, true, await ensurePlayer(c)), 200),
  )
  .get("/:id", query({ ...MODE_QUERY, today: omissible(Day) }), async (c) => {
    const { services, player } = c.var;
    const asked = c.req.valid("query");
    const today = todayOr(c, asked.today);
    requireBegun(today, services.now);
    return c.json(await showGroup(services, c.req.param("id"), modeFrom(asked), today, player), 200);
  })
  .delete("/:id/members/:member", async (c) => {
    await removeMember(c.var.services, c.req.param("id"), Number(c.req.param("member")), c.var.player);
    return c.json({ removed: true }, 200);
  });
