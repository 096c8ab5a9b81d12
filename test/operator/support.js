import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { ownFolder } from "../support/fixtures";
import { ROOT } from "../support/server";

const PROJECT = [
  "cli",
  "docs",
  "web",
  "worker",
  "package.json",
  "package-lock.json",
  "tsconfig.json",
  "wrangler.toml",
  ".gitignore",
];

function launch(command, args, { env, cwd = ROOT, ...options } = {}) {
  // Vitest's NODE_ENV would make Vite build the page for development.
  const child = spawn(command, args, {
    ...options,
    cwd,
    env: { ...process.env, NODE_ENV: undefined, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const seen = { stdout: "", output: "" };
  child.stdout.on("data", (text) => (seen.stdout += text));
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (seen.output += text));
  return { child, seen, ended: once(child, "close").then(([status]) => ({ status, ...seen })) };
}

export const run = (...request) => launch(...request).ended;

export async function succeed(...request) {
  const result = await run(...request);
  if (result.status !== 0) throw new Error(result.output);
  return result.stdout;
}

/** Starts a serving command, and waits for the address that it prints. */
export async function serve(command, args, options) {
  const { child, seen, ended } = launch(command, args, options);
  const stop = () => (child.kill("SIGINT"), ended);
  onTestFinished(stop);
  const url = await new Promise((resolve, reject) => {
    child.stdout.on("data", () => /Ctrl\+C/.test(seen.stdout) && resolve(/http:\/\/[^/]+/.exec(seen.stdout)[0]));
    ended.then(() => reject(new Error(seen.output)));
  });
  return { url, stop, ended, pid: child.pid, printed: seen.stdout };
}

/** A copy of the project that a test may change. It shares the installed packages unless `bare`. */
export function copyProject({ bare = false } = {}) {
  const folder = ownFolder();
  for (const name of bare ? PROJECT : [...PROJECT, "dist/words"])
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  if (!bare) symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}
