import { Hono } from "hono";
import { drainRefused, neverCached, securityHeaders } from "../../http/guards";
import type { Bindings } from "../../services/bindings";

/** Requests outside the API that match no file and no line of `_redirects`. */
export const unmatched = new Hono<{ Bindings: Bindings }>()
  .use(drainRefused)
  // Around a deploy, a tab may ask for a script that has gone, or has yet to arrive.
  .get("/assets/*", securityHeaders, neverCached, (c) => c.notFound())
  // The page has its own Not found screen.
  .get("*", async (c) => {
    const page = await c.env.ASSETS.fetch(new URL("/", c.req.url));
    return new Response(page.body, page);
  });
