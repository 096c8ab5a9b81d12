import { accessSync, constants, existsSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { lock } from "proper-lockfile";
import { fail } from "./command";
import { fileFault, unusable } from "./folder-faults";
import { endOrphan } from "./orphan";

const RENEW_MS = 1000;
const STALE_MS = 4000;
const RETRY_MS = 250;
const STORES = ["cache", "d1", "kv"];

const checkWritable = (path: string): void => accessSync(path, constants.R_OK | constants.W_OK);

/** A read-only database may open without complaint, and the first sign would be a player's refused move. */
function checkStores(folder: string): void {
  for (const store of STORES.map((name) => join(folder, name)).filter(existsSync))
    for (const name of [".", ...readdirSync(store, { recursive: true, encoding: "utf8" })])
      checkWritable(join(store, name));
}

/** Makes the folder this process's alone until it exits. Two runtimes on one database fail each other's requests. */
export async function claimFolder(folder: string): Promise<void> {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    checkWritable(folder);
    await lock(folder, {
      lockfilePath: join(folder, "server.lock"),
      update: RENEW_MS,
      stale: STALE_MS,
      // Long enough for the lock of a killed server to go stale.
      retries: { retries: (STALE_MS + 2 * RENEW_MS) / RETRY_MS, factor: 1, minTimeout: RETRY_MS },
      onCompromised: () => fail(unusable(folder, "it was removed, or another server has taken it over")),
    });
    await endOrphan(folder);
    checkStores(folder);
  } catch (error) {
    throw fileFault(folder, error as NodeJS.ErrnoException);
  }
}
