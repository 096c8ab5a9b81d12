import { mkdtempSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { runtimeOptions } from "../../cli/runtime";
import { deal } from "../../worker/play/deal";
import { deriveKeys } from "../../worker/platform/keys";
import { createPlayer } from "./player";
import { openPacked, range } from "./words";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SECRET = "a secret for tests";
export const TODAY = "2026-12-25";
export const NOON = `${TODAY}T12:30:00Z`;

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "mystery-word-"));

export const recordOf = (state) => JSON.parse(Buffer.from(state.split(".")[1], "base64url"));

/** The real bundle on Miniflare, behind unkind-worker.js. `secret: null` lets the Worker make its own key. */
export async function startServer({
  secret = SECRET,
  now = NOON,
  isolates = 1,
  dist = join(ROOT, "dist"),
  data,
  bindings,
  limited = false,
} = {}) {
  const { modules, ratelimits, ...options } = runtimeOptions(dist);
  const [entry, ...attachments] = modules;
  const script = (name, source) => ({
    type: "ESModule",
    path: join(options.modulesRoot, name),
    contents: readFileSync(source, "utf8"),
  });
  const logs = [];
  const miniflare = new Miniflare({
    ...options,
    modules: [
      script("unkind.js", new URL("unkind-worker.js", import.meta.url)),
      ...range(0, isolates - 1).map((number) => script(`isolate-${number}.js`, entry.path)),
      ...attachments,
    ],
    ratelimits: limited ? ratelimits : undefined,
    bindings: { ...(secret && { GAME_SECRET: secret }), ...bindings },
    defaultPersistRoot: data,
    structuredWorkerdLogs: true,
    handleStructuredLogs: ({ message }) => void logs.push(message),
  });
  const url = (await miniflare.ready).origin;
  const db = await miniflare.getD1Database("DB");
  const lexicon = openPacked(attachments.find((module) => module.type === "Data").path);

  const server = {
    url,
    logs,
    db,
    lexicon,
    kv: await miniflare.getKVNamespace("GAMES"),
    stop: () => miniflare.dispose(),
    player: (cookie) => createPlayer(server, cookie),
    query: async (text, ...values) =>
      (
        await db
          .prepare(text)
          .bind(...values)
          .all()
      ).results,
    /** Changes the clock or other settings, waits for deferred work, and returns the storage used since the last call. */
    control: async (settings = {}) =>
      (await fetch(`${url}/api/_control`, { method: "POST", body: JSON.stringify(settings) })).json(),
    cron: async () => (await fetch(`${url}/api/_cron`)).json(),
    /** A classic game's answer, worked out from the key as only an operator could. */
    async answerOf(game) {
      const key = secret ?? (await server.query("SELECT secret FROM game_key"))[0].secret;
      return (await deal({ keys: await deriveKeys(key), lexicon }, recordOf(game.state))).answer;
    },
  };
  if (now) await server.control({ now });
  return server;
}
