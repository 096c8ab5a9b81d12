import { Hono } from "hono";
import { checkHealth } from "./health";
import { offersOf } from "../play/lengths";
import type { AppEnv } from "../players/identity";

export const site = new Hono<AppEnv>()
  .get("/options", (c) => c.json({ modes: offersOf(c.var.services.lexicon.current) }, 200))
  .get("/health", async (c) => {
    await checkHealth(c.var.services);
    return c.json({ ok: true, edition: c.var.services.lexicon.current.id }, 200);
  });
