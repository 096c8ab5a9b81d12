import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { deriveKeys } from "../../worker/keys/keys";
import { dealWords } from "../../worker/match/sources";
import { readRecord } from "../../worker/match/stored-record";
import { createPlayer } from "./player";
import { startRuntime } from "./runtime";
import { lexiconOf } from "./words";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const SECRET = "a secret for tests";
export const TODAY = "2026-12-25";
export const NOON = `${TODAY}T12:30:00Z`;

export const scratchFolder = () => mkdtempSync(join(tmpdir(), "mystery-word-"));

export const recordOf = (state) => JSON.parse(Buffer.from(state.split(".")[1], "base64url"));

export const answersUnder = async (keys, stored, lexicon) =>
  (await dealWords({ keys, lexicon }, readRecord(stored))).answers;

/** A new site on a runtime's next free slots. `secret: null` lets the Worker make its own key. */
export async function openSite(runtime, { secret = SECRET, now = NOON, isolates = 1, bindings } = {}) {
  const { url, lexicon, stop } = runtime;
  const logs = await runtime.claim(isolates, { ...(secret && { GAME_SECRET: secret }), ...bindings });

  const kv =
    (method) =>
    (...values) =>
      runtime.tell("kv", { method, values });

  let laterKey;
  const server = {
    url,
    logs,
    lexicon,
    kv: { get: kv("get"), put: kv("put"), list: kv("list") },
    stop,
    player: (cookie) => createPlayer(server, cookie),
    /** D1's replies to some `{sql, params}`, as one transaction. */
    async batch(statements) {
      const replies = await runtime.tell("batch", statements);
      if (replies.error) throw new Error(replies.error);
      return replies;
    },
    query: async (sql, ...params) => (await server.batch([{ sql, params }]))[0].results,
    /** Changes the clock or other settings, waits for deferred work, and returns the storage used since the last call. */
    control: (settings = {}) => runtime.tell("control", settings),
    /** Calls a method that unkind-worker.js adds to a room's object. */
    room: (code, method, ...values) => runtime.tell("room", { code, method, values }),
    changeKey(key) {
      laterKey = key;
      return server.control({ variables: { ...bindings, GAME_SECRET: key, OLD_GAME_SECRETS: secret ?? undefined } });
    },
    cron: async () => (await fetch(`${url}/api/_cron`)).json(),
    answerOf: async (game) => (await server.answersOf(game))[0],
    /** A classic game's answers, worked out from the key as only an operator could. */
    async answersOf(game) {
      const first = await deriveKeys(secret ?? (await server.query("SELECT secret FROM game_key"))[0].secret);
      const record = recordOf(game.state);
      const keys = laterKey && record.keyId !== first.id ? await deriveKeys(laterKey) : first;
      return answersUnder(keys, record, record.language ? lexiconOf(record.language) : lexicon);
    },
  };
  if (now) await server.control({ now });
  return server;
}

/** A site with a runtime to itself. It takes the options of both. */
export async function startServer({ dist = join(ROOT, "dist"), isolates = 1, ...options } = {}) {
  return openSite(await startRuntime({ ...options, dist, slots: isolates }), { ...options, isolates });
}
