// The local server's data folder: its faults, its lock, and the files that the server keeps beside the databases.
import { execFileSync, type ChildProcess } from "node:child_process";
import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { lock } from "proper-lockfile";
import { fail } from "./command";

const READ_ONLY = "is read-only, or belongs to another user";
const DAMAGED = "is damaged";
const FULL = "is on a full disk";

const CAUSES: Record<string, string> = {
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: "is on a read-only disk",
  ENOSPC: FULL,
  EEXIST: "is a file, not a folder",
  ENOTDIR: "has a file where a folder should be",
  SQLITE_READONLY: READ_ONLY,
  SQLITE_FULL: FULL,
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_BUSY: "is held open by another program",
};

/** Says what is wrong in words that the folder's owner can act on. */
function unusable(folder: string, cause: string, remedy = "Put that right"): Error {
  return new Error(`Cannot use the data folder ${folder}: ${cause}. ${remedy}, or choose another folder with --data.`);
}

function fileFault(folder: string, { code = "", path = folder, message }: NodeJS.ErrnoException): Error {
  if (code === "ELOCKED") return unusable(folder, "another Mystery Word server is using it", "Stop that one");
  return unusable(folder, CAUSES[code] ? `${path === folder ? "it" : path} ${CAUSES[code]}` : message);
}

/** The fault, if any, that SQLite reported in the runtime's output. */
export function storageFault(folder: string, output: string): Error | undefined {
  const code = /SQLITE_[A-Z]+/.exec(output)?.[0];
  if (!code) return undefined;
  const cause = CAUSES[code] ?? "cannot be read";
  const onlyKv = output.includes('"service":"kv"') && !output.includes('"service":"d1"');
  const repair = onlyKv ? "Delete its kv folder, which holds only copies of recent games" : "Restore a backup";
  return unusable(folder, `a database in it ${cause} (${code})`, cause === DAMAGED ? repair : undefined);
}

// workerd outlives a server that is killed outright, and keeps its databases open. A note in the data folder finds it.
const NOTE = "workerd.pid";
const PATIENCE_MS = 3000;

/** Empty if the process has ended, and on Windows, where a child ends with its parent. */
function commandOf(pid: number): string {
  try {
    return process.platform === "linux"
      ? readFileSync(`/proc/${pid}/cmdline`, "utf8").replaceAll("\0", " ").trim()
      : execFileSync("ps", ["-ww", "-o", "args=", "-p", String(pid)], { encoding: "utf8", stdio: "pipe" }).trim();
  } catch {
    return "";
  }
}

/** The command line is not read back from the system, which may show none for a process that has just started. */
export function noteRuntime(folder: string, { pid, spawnargs }: ChildProcess): void {
  try {
    writeFileSync(join(folder, NOTE), `${pid}\n${spawnargs.join(" ")}\n`);
  } catch (error) {
    fail(fileFault(folder, error as NodeJS.ErrnoException));
  }
}

/** Only for the holder of the folder's lock, who knows that the noted runtime has no server. */
async function endOrphan(folder: string): Promise<void> {
  if (!existsSync(join(folder, NOTE))) return;
  const [id, command] = readFileSync(join(folder, NOTE), "utf8").split("\n");
  const pid = Number(id);
  // Ids are reused. The command line holds a port that was picked for that run, so it tells the two apart.
  const running = (): boolean => Boolean(command) && commandOf(pid) === command;
  if (!running()) return;

  const stuck = new Error(`process ${pid} (workerd), left by an earlier server, is using it and could not be ended`);
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    if (running()) throw stuck;
  }
  for (const deadline = Date.now() + PATIENCE_MS; running(); await setTimeout(20))
    if (Date.now() > deadline) throw stuck;
}

const RENEW_MS = 1000;
const STALE_MS = 4000;
const RETRY_MS = 250;
const STORES = ["cache", "d1", "do", "kv"];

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

/** The desk's key for a server that was given none. It is made once, and only the folder's owner can read it. */
export function keptOperatorKey(folder: string): string {
  const file = join(folder, "operator-key");
  try {
    const kept = existsSync(file) && readFileSync(file, "utf8").trim();
    if (kept) return kept;
    // In groups, for typing on a phone.
    const key = randomBytes(12).toString("hex").match(/.{4}/g)!.join("-");
    // A file that is there already would keep its own mode.
    rmSync(file, { force: true });
    writeFileSync(file, `${key}\n`, { mode: 0o600 });
    return key;
  } catch (error) {
    throw fileFault(folder, error as NodeJS.ErrnoException);
  }
}
