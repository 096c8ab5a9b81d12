import { Hono } from "hono";
import type { AppEnv } from "../platform/context";
import { LanguageField, query } from "../platform/input";
import { offersOf } from "../play/lengths";
import { checkHealth } from "./health";

export const site = new Hono<AppEnv>()
  .get("/options", query({ language: LanguageField }), async (c) => {
    const lexicon = await c.var.services.lexicon(c.req.valid("query").language);
    return c.json({ modes: offersOf(lexicon.current) }, 200);
  })
  .get("/health", async (c) => {
    await checkHealth(c.var.services);
    return c.json({ ok: true, edition: (await c.var.services.lexicon()).current.id }, 200);
  });
