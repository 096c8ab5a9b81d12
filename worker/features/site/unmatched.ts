import { Hono } from "hono";
import { drainRefused, neverCached, securityHeaders } from "../../http/guards";
import type { Bindings } from "../../services/bindings";

/** Requests outside the API that match no file and no line of `_redirects`. */
export const unmatched = new Hono<{ Bindings: Bindings }>()
  .use(drainRefused)
  // A tab from before a deploy asks for scripts that are gone. A rollback could bring them back, so nothing is kept.
  .get("/assets/*", securityHeaders, neverCached, (c) => c.notFound())
  // The page has its own Not found screen.
  .get("*", async (c) => {
    const page = await c.env.ASSETS.fetch(new URL("/", c.req.url));
    return new Response(page.body, page);
  });
