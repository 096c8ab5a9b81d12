import { rmSync } from "node:fs";
import { afterAll, beforeAll, onTestFinished } from "vitest";
import { scratchFolder, startServer, TODAY } from "./server";

export const DAILY = { game: "tiles", day: TODAY };

/** One server for a whole file of tests. */
export function sharedServer(options) {
  const server = {};
  beforeAll(async () => {
    Object.assign(server, await startServer(options));
  });
  afterAll(() => server.stop());
  return server;
}

/** A server with empty storage, for this test alone. */
export async function ownServer(options) {
  const server = await startServer(options);
  let stopped;
  const stop = server.stop;
  server.stop = () => (stopped ??= stop());
  onTestFinished(server.stop);
  return server;
}

export function ownFolder() {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
