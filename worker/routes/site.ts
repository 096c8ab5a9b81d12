import { Hono } from "hono";
import { checkHealth } from "../play/health";
import { offersOf } from "../play/lengths";
import type { AppEnv } from "./context";

export const site = new Hono<AppEnv>()
  .get("/options", (c) => c.json({ modes: offersOf(c.var.services.lexicon.current) }, 200))
  .get("/health", async (c) => {
    await checkHealth(c.var.services);
    return c.json({ ok: true, edition: c.var.services.lexicon.current.id }, 200);
  });
