import type { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { Miniflare } from "miniflare";
import { fail } from "./command";
import { noteRuntime, storageFault } from "./data-folder";
import { runtimeOptions } from "./runtime";

export type RunningWorker = { url: URL; sweep(): Promise<unknown> };

type RuntimeLog = {
  follow(stdout: Readable, stderr: Readable): void;
  /** Prints what was held, and every later line as it comes. */
  release(): void;
  /** What was held, once the runtime has ended. */
  whole(): Promise<string>;
};

/** Holds workerd's output back while it starts, so that a failure can be explained in place of its native trace. */
function holdRuntimeLog(): RuntimeLog {
  const ends: Promise<unknown>[] = [];
  let held: { line: string; print(line: string): void }[] | undefined = [];

  function read(stream: Readable, print: (line: string) => void): void {
    const lines = createInterface(stream).on("line", (line) => {
      if (line.startsWith("stack: ")) return;
      if (held) held.push({ line, print });
      else print(line);
    });
    ends.push(once(lines, "close"));
  }

  return {
    follow(stdout, stderr) {
      read(stdout, console.log);
      read(stderr, console.error);
    },
    release() {
      for (const { line, print } of held ?? []) print(line);
      held = undefined;
    },
    async whole() {
      await Promise.all(ends);
      return (held ?? []).map(({ line }) => line).join("\n");
    },
  };
}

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
export async function startWorker(data: string, bindings: Record<string, string>): Promise<RunningWorker> {
  const log = holdRuntimeLog();
  let runtime: ChildProcess | undefined;
  onRuntime((child) => {
    runtime = child;
    noteRuntime(data, child);
  });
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
