import { readFileSync, rmSync } from "node:fs";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scratchFolder, TODAY } from "./server";
import { borrowServer } from "./server-pool";

export const DAILY = { game: "tiles", day: TODAY };

/** One server for a whole file of tests. */
export function sharedServer(options) {
  const server = {};
  let giveBack;
  beforeAll(async () => {
    const loan = await borrowServer(options);
    Object.assign(server, loan.server);
    ({ giveBack } = loan);
  });
  afterAll(() => giveBack?.());
  return server;
}

/** A server with empty storage, for this test alone. */
export async function ownServer(options) {
  const { server, giveBack } = await borrowServer(options);
  onTestFinished(giveBack);
  return server;
}

export function ownFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

const released = (name) => readFileSync(new URL(`../worker/fixtures/${name}`, import.meta.url), "utf8");

/** What format version 1 stored. The files are never regenerated: a new version adds its own. */
export const V1 = JSON.parse(released("v1.json"));

/** Version 2: languages, Quartet, sets, the ladder, sanctions, a scheduled word and a change of key. */
export const V2 = JSON.parse(released("v2.json"));

/** Version 3: packed records, and games that the sweep closed without marking theirs. */
export const V3 = JSON.parse(released("v3.json"));

/** Version 4: a room's results, dailies of one's own, Spell, brought stats, accepted words, frames and six languages. */
export const V4 = JSON.parse(released("v4.json"));

/** What version 4's rooms kept, beside its database: a race and a vote in mid-round, and results that D1 had yet to take. */
export const V4_ROOMS = JSON.parse(released("v4-rooms.json"));

async function restored(database, { kv = {} }, options) {
  const server = await ownServer({ secret: null, ...options });
  await server.batch(
    released(database)
      .split(";\n")
      .filter(Boolean)
      .map((sql) => ({ sql })),
  );
  for (const [id, state] of Object.entries(kv)) await server.kv.put(id, state);
  return server;
}

export const serverFromV1 = (options) => restored("v1.sql", V1, options);

export const serverFromV2 = (options) => restored("v2.sql", V2, { bindings: V2.secrets, ...options });

export const serverFromV3 = (options) => restored("v3.sql", V3, { secret: V3.secrets.GAME_SECRET, ...options });

export const serverFromV4 = (options) => restored("v4.sql", V4, { secret: V4.secrets.GAME_SECRET, ...options });
