import { Hono } from "hono";
import type { AppEnv } from "../platform/context";
import { offersOf } from "../play/lengths";
import { checkHealth } from "./health";

export const site = new Hono<AppEnv>()
  .get("/options", async (c) => c.json({ modes: offersOf((await c.var.services.lexicon()).current) }, 200))
  .get("/health", async (c) => {
    await checkHealth(c.var.services);
    return c.json({ ok: true, edition: (await c.var.services.lexicon()).current.id }, 200);
  });
