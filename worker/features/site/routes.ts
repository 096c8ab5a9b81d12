import { Hono } from "hono";
import { ANSWERS_ONLY } from "../../engine/words/lexicon";
import type { AppEnv } from "../../http/context";
import { LanguageField, query } from "../../http/input";
import { offersOf } from "../../match/lengths";
import { readKv } from "../../referees/kv-copies";
import { ping } from "../../services/installation-store";

export const site = new Hono<AppEnv>()
  .get("/options", query({ language: LanguageField }), async (c) => {
    const lexicon = await c.var.services.lexicon(c.req.valid("query").language, ANSWERS_ONLY);
    return c.json({ modes: offersOf(lexicon.current) }, 200);
  })
  // It only reads, so a monitor spends no write quota.
  .get("/health", async (c) => {
    await Promise.all([readKv(c.var.services.kv, "health"), c.var.services.database().then(ping)]);
    return c.json({ ok: true, edition: (await c.var.services.lexicon()).current.id }, 200);
  });
