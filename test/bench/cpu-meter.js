// The CPU time that a request takes on workerd's one JavaScript thread, from Linux's /proc.
import { once } from "node:events";
import { createReadStream, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Miniflare } from "miniflare";
import { runtimeOptions } from "../../cli/runtime";
import { pause } from "../../worker/db/faults";
import { requestJson } from "../support/request";
import { ROOT, SECRET } from "../support/server";

export const OPERATOR_KEY = "an operator's key for the bench";

const DIST = join(ROOT, "dist");

const inColumns = ({ results, ...reply }) => ({
  ...reply,
  results: { columns: Object.keys(results[0] ?? {}), rows: results.map(Object.values) },
});

/** Serves a site's D1 and the assets on loopback. Its KV takes every write and keeps none. */
export async function relayStorage({ url }) {
  const relay = createServer(async (request, response) => {
    const [path] = request.url.split("?");
    const body = await text(request);
    if (path === "/kv") return void response.end();
    if (path !== "/query") return void createReadStream(join(DIST, "web", path)).pipe(response);
    const replies = (await requestJson(`${url}/api/_batch`, { method: "POST", body })).body;
    response.end(JSON.stringify(replies.map(inColumns)));
  });
  relay.keepAliveTimeout = 0;
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return { address: `127.0.0.1:${relay.address().port}`, close: () => relay.close() };
}

const children = () => readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ");

/** A workerd with an unused isolate of the real bundle for each relay given. */
export async function startIsolates(relays) {
  const { modules, modulesRoot, compatibilityDate, compatibilityFlags } = runtimeOptions(DIST);
  const contents = readFileSync(new URL("metered-worker.js", import.meta.url), "utf8");
  const others = children();
  const miniflare = new Miniflare({
    cf: false,
    workers: relays.map(({ address }, index) => ({
      name: `isolate-${index}`,
      compatibilityDate,
      compatibilityFlags,
      modulesRoot,
      modules: [{ type: "ESModule", path: join(modulesRoot, "metered.js"), contents }, ...modules],
      bindings: { GAME_SECRET: SECRET, OPERATOR_KEY },
      d1Databases: ["DB"],
      serviceBindings: { STORAGE: { external: { address, http: {} } } },
      unsafeDirectSockets: [{ host: "127.0.0.1", port: 0 }],
    })),
  });
  await miniflare.ready;
  const pid = children().find((child) => !others.includes(child));
  const used = () => parseInt(readFileSync(`/proc/${pid}/task/${pid}/schedstat`, "utf8")) / 1e6;

  /** The thread's time once it has gone quiet, so that work after a response is counted. */
  async function settled() {
    const before = used();
    await pause(4);
    return used() === before ? before : settled();
  }

  async function measure(origin, { method = "GET", path, body, player, status = 200 }) {
    const headers = { "content-type": "application/json", authorization: `Bearer ${OPERATOR_KEY}` };
    if (player) headers.cookie = player.cookie;
    const before = used();
    const response = await fetch(`${origin}/api${path}`, {
      method,
      headers,
      ...(body && { body: JSON.stringify(body) }),
    });
    const reply = await response.text();
    if (![status].flat().includes(response.status))
      throw new Error(`${method} ${path.slice(0, 80)}: ${response.status} ${reply.slice(0, 200)}`);
    return (await settled()) - before;
  }

  const urls = await Promise.all(relays.map((_, index) => miniflare.unsafeGetDirectURL(`isolate-${index}`)));
  return {
    startUp: (await settled()) / relays.length,
    /** For each isolate, a function from a request to its milliseconds. */
    meters: urls.map(({ origin }) => measure.bind(null, origin)),
    stop: () => miniflare.dispose(),
  };
}
