import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { fail } from "./command";
import { storageFault } from "./folder-faults";
import { noteRuntime } from "./orphan";
import { runtimeOptions } from "./runtime";
import { holdRuntimeLog } from "./runtime-log";
import { setV8Flags } from "./v8-flags";

export type Game = { url: URL; sweep(): Promise<unknown> };

/** Miniflare does not give out its workerd process, but Node announces every child. */
function onRuntime(found: (runtime: ChildProcess) => void): void {
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => child.spawnargs.includes("serve") && found(child));
  });
}

async function checkStorage(miniflare: Miniflare): Promise<void> {
  const health = await miniflare.dispatchFetch(new URL("/api/health", await miniflare.ready));
  if (!health.ok) throw new Error(((await health.json()) as { error: { message: string } }).error.message);
  // The health check reads too little to meet damage deep in the file.
  const verdict = await (await miniflare.getD1Database("DB")).prepare("PRAGMA quick_check(1)").first("quick_check");
  if (verdict !== "ok") throw new Error("SQLITE_CORRUPT");
}

/** Runs the Worker on loopback, and returns once its storage has proved sound. */
export async function startGame(data: string, bindings: Record<string, string>): Promise<Game> {
  const log = holdRuntimeLog();
  let runtime: ChildProcess | undefined;
  onRuntime((child) => {
    runtime = child;
    noteRuntime(data, child);
  });
  // Only a full collection frees a request's native objects, and left to itself V8 makes fewer and fewer.
  setV8Flags("--gc-global", "--max-semi-space-size=2");
  const miniflare = new Miniflare({
    ...runtimeOptions(fileURLToPath(new URL("..", import.meta.url))),
    host: "127.0.0.1",
    port: 0,
    defaultPersistRoot: data,
    bindings,
    handleRuntimeStdio: log.follow,
  });

  await checkStorage(miniflare).catch(async (error: Error) => {
    runtime?.kill("SIGKILL");
    const fault = storageFault(data, `${error.message}\n${runtime ? await log.whole() : ""}`);
    if (!fault) log.release();
    throw fault ?? error;
  });
  log.release();
  runtime?.once("exit", (status, signal) =>
    fail(`The game's runtime, workerd, stopped (${signal ?? `status ${status}`}). Start the server again.`),
  );
  return { url: await miniflare.ready, sweep: async () => (await miniflare.getWorker()).scheduled() };
}
