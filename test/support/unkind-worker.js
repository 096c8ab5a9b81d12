// Runs in workerd in front of the real bundle. It sets the clock, and wraps Miniflare's KV and D1 so that they
// count their use and fail as the real services do. A request's `x-faults` header says how:
//   isolate  which copy of the bundle answers; each has its own memory
//   secrets  the variables that this copy has in place of the site's
//   kv       "stale", "miss", "quota", "down" or "held"
//   d1       an outcome for each call in turn, the last one repeating: "ok", "held", or a key of D1_ERRORS
//   room     an outcome for each call in turn: "ok", "down", "lostReply", or "evicted" or "asleep" just before it
import { DurableObject } from "cloudflare:workers";
import runBundle from "./bundle.js";

const D1_ERRORS = {
  down: "D1_ERROR: internal error",
  overloaded: "D1_ERROR: D1 DB is overloaded. Requests queued for too long.",
  passing: "D1_ERROR: Cannot resolve D1 DB due to transient issue on remote node.",
  lostReply: "D1_ERROR: Network connection lost.",
};

const real = { now: Date.now, setTimeout: globalThis.setTimeout.bind(globalThis) };
const USUAL = { slot: 0, variables: {}, offset: 0, speed: 1, oneWriteASecond: false, holding: true, roomD1: "ok" };
const settings = { ...USUAL };
const noUse = () => ({ d1Calls: 0, rowsRead: 0, rowsWritten: 0, kvReads: 0, kvWrites: 0, roomCalls: 0, roomWrites: 0 });
const firstValues = new Map();
const lastWrites = new Map();
let total = noUse();
let unfinished = 0;

const isolates = [];
const isolateAt = (slot) => (isolates[slot] ??= runBundle());

Date.now = () => real.now() + settings.offset;
globalThis.setTimeout = (callback, delay) => real.setTimeout(callback, delay / settings.speed);

async function until(condition) {
  while (!condition()) await new Promise((resolve) => real.setTimeout(resolve, 5));
}

function wrapKv(kv, fault, count) {
  async function reach(verb) {
    if (fault === "held") await until(() => !settings.holding);
    if (fault === "down") throw new Error(`KV ${verb} failed: 503 Service Unavailable`);
    if (fault === "quota") throw new Error(`KV ${verb.toLowerCase()}() limit exceeded for the day.`);
  }
  return {
    async getWithMetadata(key) {
      await reach("GET");
      count({ kvReads: 1 });
      if (fault === "miss") return { value: null, metadata: null };
      return (fault === "stale" && firstValues.get(key)) || kv.getWithMetadata(key);
    },
    delete: (key) => reach("DELETE").then(() => kv.delete(key)),
    async put(key, value, options) {
      await reach("PUT");
      const tooSoon = settings.oneWriteASecond && real.now() - (lastWrites.get(key) ?? 0) < 1000 / settings.speed;
      if (tooSoon) throw new Error("KV PUT failed: 429 Too Many Requests");
      lastWrites.set(key, real.now());
      if (!firstValues.has(key)) firstValues.set(key, { value, metadata: options.metadata });
      count({ kvWrites: 1 });
      await kv.put(key, value, options);
    },
  };
}

function wrapD1(db, outcomes, count) {
  return {
    prepare: (text) => db.prepare(text),
    async batch(statements) {
      const outcome = outcomes.length > 1 ? outcomes.shift() : outcomes[0];
      count({ d1Calls: 1 });
      if (outcome === "held") await until(() => !settings.holding);
      const replies = !D1_ERRORS[outcome] || outcome === "lostReply" ? await db.batch(statements) : [];
      for (const { meta } of replies) count({ rowsRead: meta.rows_read, rowsWritten: meta.rows_written });
      if (D1_ERRORS[outcome]) throw new Error(D1_ERRORS[outcome]);
      return replies;
    },
  };
}

function wrapRooms(rooms, outcomes, count) {
  const call =
    (id, method) =>
    async (...values) => {
      const outcome = outcomes.length > 1 ? outcomes.shift() : outcomes[0];
      count({ roomCalls: 1 });
      if (outcome === "down") throw Object.assign(new Error("Durable Object is overloaded."), { overloaded: true });
      if (outcome === "evicted")
        await rooms
          .get(id)
          .evict()
          .catch(() => undefined);
      if (outcome === "asleep") await rooms.get(id).forget();
      const reply = await (method === "fetch" ? rooms.get(id).fetch(...values) : rooms.get(id).relay(method, values));
      if (outcome === "lostReply") throw Object.assign(new Error("Network connection lost."), { retryable: true });
      return reply;
    };
  return {
    idFromName: (name) => rooms.idFromName(`${settings.slot}:${name}`),
    get: (id) => new Proxy({}, { get: (_, method) => call(id, method) }),
  };
}

/** Stands in front of the bundle's own class, whose alarms it moves to the real clock and whose writes it counts. */
export class RoomObject extends DurableObject {
  calls = 0;
  constructor(ctx, env) {
    super(ctx, env);
    const [{ slot }, { storage }] = [settings, ctx];
    const count = (amounts) => {
      if (slot === settings.slot) for (const [name, amount] of Object.entries(amounts)) total[name] += amount;
    };
    const [put, setAlarm, getAlarm] = [
      storage.kv.put.bind(storage.kv),
      storage.setAlarm.bind(storage),
      storage.getAlarm.bind(storage),
    ];
    storage.kv.put = (...entry) => (count({ roomWrites: 1 }), put(...entry));
    storage.setAlarm = (time) => (count({ roomWrites: 1 }), setAlarm(time - settings.offset));
    storage.getAlarm = () => getAlarm().then((time) => time && time + settings.offset);
    const waitUntil = ctx.waitUntil.bind(ctx);
    ctx.waitUntil = (work) => (unfinished++, waitUntil(work.finally(() => unfinished--)));
    const current = () => ({ ...env, ...settings.variables, DB: wrapD1(env[`DB_${slot}`], [settings.roomD1], count) });
    const bindings = new Proxy({}, { get: (_, name) => current()[name] });
    this.wake = () => isolateAt(slot).then((bundle) => new bundle.RoomObject(ctx, bindings));
    this.isLeftOver = () => slot !== settings.slot;
  }
  async relay(method, values) {
    this.calls++;
    try {
      return await (await (this.room ??= this.wake()))[method](...values);
    } finally {
      this.calls--;
    }
  }
  evict() {
    this.ctx.abort();
  }
  /** An object hibernates only while idle. Otherwise two copies of it would each count a move. */
  forget() {
    if (this.calls === 0) this.room = undefined;
  }
  /** How many keys it has stored, and when its alarm is due. */
  async inspect() {
    return { keys: [...this.ctx.storage.kv.list()].length, alarm: await this.ctx.storage.getAlarm() };
  }
  /** All that it has stored, as pairs of a key and a value. */
  entries() {
    return [...this.ctx.storage.kv.list()];
  }
  restore(entries) {
    for (const entry of entries) this.ctx.storage.kv.put(...entry);
  }
  /** Rings the alarm now, as if its time had come. */
  async ring() {
    await this.ctx.storage.deleteAlarm();
    await this.relay("alarm", []);
  }
  fetch(request) {
    return this.relay("fetch", [request]);
  }
  alarm() {
    return this.isLeftOver() ? undefined : this.relay("alarm", []);
  }
  webSocketMessage(...values) {
    return this.relay("webSocketMessage", values);
  }
  webSocketClose(...values) {
    return this.isLeftOver() ? undefined : this.relay("webSocketClose", values);
  }
}

async function callRoom({ ROOMS }, { code, method, values }) {
  return Response.json((await ROOMS.get(ROOMS.idFromName(`${settings.slot}:${code}`))[method](...values)) ?? {});
}

/** Applies settings, and answers with the use since the last call once all deferred work has finished, or `atOnce`. */
async function control({ now, atOnce, ...changes }) {
  Object.assign(settings, changes, now && { offset: Date.parse(now) - real.now() });
  await until(() => atOnce || unfinished === 0);
  const used = total;
  total = noUse();
  return Response.json(used);
}

/** Becomes a new site: the copies of the bundle from `slot` on, and that slot's storage, have never been used. */
function moveTo(site) {
  Object.assign(settings, USUAL, site);
  firstValues.clear();
  lastWrites.clear();
  total = noUse();
  return Response.json({});
}

// Tests reach storage through these two, since Miniflare's own proxies are slow to start and to call.
const runBatch = (db, statements) =>
  db.batch(statements.map(({ sql, params = [] }) => db.prepare(sql).bind(...params))).then(
    (replies) => Response.json(replies),
    ({ message }) => Response.json({ error: message }),
  );

const callKv = async (kv, { method, values }) => Response.json((await kv[method](...values)) ?? null);

export default {
  async fetch(request, env, context) {
    const { pathname } = new URL(request.url);
    if (pathname === "/api/_empty") return Response.json(request.body ? await request.json().then(() => ({})) : {});
    if (pathname === "/api/_control") return control(await request.json());
    if (pathname === "/api/_site") return moveTo(await request.json());
    if (pathname === "/api/_room") return callRoom(env, await request.json());
    if (pathname === "/api/_batch") return runBatch(env[`DB_${settings.slot}`], await request.json());
    if (pathname === "/api/_kv") return callKv(env[`GAMES_${settings.slot}`], await request.json());

    const { slot, variables } = settings;
    const {
      isolate = 0,
      secrets,
      kv,
      d1 = ["ok"],
      room = ["ok"],
    } = JSON.parse(request.headers.get("x-faults") ?? "{}");
    const used = noUse();
    function count(amounts) {
      for (const [name, amount] of Object.entries(amounts)) for (const sum of [used, total]) sum[name] += amount;
    }
    const storage = { GAMES: wrapKv(env[`GAMES_${slot}`], kv, count), DB: wrapD1(env[`DB_${slot}`], d1, count) };
    const bindings = { ...env, ...variables, ...secrets, ...storage, ROOMS: wrapRooms(env.ROOMS, room, count) };
    const watched = {
      waitUntil(work) {
        unfinished++;
        context.waitUntil(work.finally(() => unfinished--));
      },
    };

    const worker = (await isolateAt(slot + isolate)).default;
    if (pathname === "/api/_cron") return worker.scheduled({}, bindings, watched).then(() => Response.json({}));
    const response = await worker.fetch(request, bindings, watched);
    response.headers.set("x-used", JSON.stringify(used));
    return response;
  },
};
