// workerd outlives a server that is killed outright, and keeps its databases open. A note in the data folder finds it.
import { execFileSync, type ChildProcess } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fail } from "./command";
import { fileFault } from "./folder-faults";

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
export async function endOrphan(folder: string): Promise<void> {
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
