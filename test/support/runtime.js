import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { runtimeOptions } from "../../cli/runtime";
import { requestJson } from "./request";
import { openPacked, range } from "./words";

const isPack = (module) => module.path.endsWith("words.bin");

/** The first slot has the local server's own storage, so that both can open one data folder. */
const storesFor = (name, slots) =>
  Object.fromEntries(range(0, slots - 1).map((slot) => [`${name}_${slot}`, slot === 0 ? name : `${name}_${slot}`]));

const withLimits = (limiters, limits) =>
  Object.fromEntries(
    Object.entries(limiters).map(([name, limiter]) => [
      name,
      { ...limiter, simple: { ...limiter.simple, limit: limits[name] ?? limiter.simple.limit } },
    ]),
  );

const IMPORT = /^import .* from ".*";$/gm;

/** The bundle's code inside a function. Each call has a new isolate's memory, but nothing is compiled again. */
function asFunction(bundle) {
  const body = bundle
    .replace(IMPORT, "")
    .replace(/^export \{([^}]*)\};/m, (_, names) => `return {${names.replace(/(\w+) as (\w+)/g, "$2: $1")}};`);
  return `${bundle.match(IMPORT).join("\n")}\nexport default async function () {\n${body}\n}`;
}

/**
 * The real bundle on Miniflare, behind unkind-worker.js. Each slot is a run of the bundle with its own KV and D1.
 * `pack` replaces the packed words. `limited` turns the rate limits on, and may set some: `{ ADDRESS_LIMIT: 10 }`.
 */
export async function startRuntime({ dist, slots, data, pack, limited }) {
  const { modules, ratelimits, ...options } = runtimeOptions(dist);
  const [entry, ...attachments] = modules;
  const packPath = pack ?? attachments.find(isPack).path;
  const script = (name, contents) => ({ type: "ESModule", path: join(options.modulesRoot, name), contents });
  let logs = [];
  const miniflare = new Miniflare({
    ...options,
    modules: [
      script("unkind.js", readFileSync(new URL("unkind-worker.js", import.meta.url), "utf8")),
      script("bundle.js", asFunction(readFileSync(entry.path, "utf8"))),
      ...attachments.map((module) => (isPack(module) ? { ...module, contents: readFileSync(packPath) } : module)),
    ],
    kvNamespaces: storesFor("GAMES", slots),
    d1Databases: storesFor("DB", slots),
    ratelimits: limited ? withLimits(ratelimits, limited) : undefined,
    defaultPersistRoot: data,
    structuredWorkerdLogs: true,
    handleStructuredLogs: ({ message }) => void logs.push(message),
  });
  const url = (await miniflare.ready).origin;
  let stopped;

  const runtime = {
    url,
    lexicon: openPacked(packPath),
    freeSlots: slots,
    /** Calls unkind-worker.js. */
    async tell(route, body) {
      return (await requestJson(`${url}/api/_${route}`, { method: "POST", body: JSON.stringify(body) })).body;
    },
    /** Serves from the next free slots from now on, with the first one's storage and these variables. */
    async claim(count, variables) {
      const slot = slots - runtime.freeSlots;
      runtime.freeSlots -= count;
      await runtime.tell("site", { slot, variables });
      logs = [];
      return logs;
    },
    stop() {
      runtime.freeSlots = 0;
      return (stopped ??= miniflare.dispose());
    },
  };
  return runtime;
}
