#!/usr/bin/env node
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { homedir, networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { Miniflare } from "miniflare";
import { runCommand } from "./command";
import { runtimeOptions } from "./runtime";

const SETTINGS = ["GAME_SECRET", "OXFORD_APP_ID", "OXFORD_APP_KEY", "OXFORD_BASE_URL"];
const HOUR = 3_600_000;

const HELP = `Usage: mystery-word [options]

Serves the whole game from this computer.

  --port NUMBER   The port to listen on (default 8787; 0 picks a free one)
  --host ADDRESS  The address to listen on (default 127.0.0.1; 0.0.0.0 lets your network in)
  --data FOLDER   Where games and boards are kept (default ~/.mystery-word)
  --help          Show this text

Optional environment variables: ${SETTINGS.join(", ")}.`;

/** Tries the address first, because the runtime's own report of a taken port is hard to read. */
async function freePort(host: string, port: number): Promise<number> {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE")
      throw new Error(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    throw new Error(`Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`);
  });
  const found = (probe.address() as AddressInfo).port;
  await once(probe.close(), "close");
  return found;
}

function addresses(host: string, port: number): string[] {
  const own = Object.values(networkInterfaces()).flatMap((found = []) =>
    found.filter((entry) => entry.family === "IPv4"),
  );
  const hosts = host === "0.0.0.0" || host === "::" ? own.map((entry) => entry.address) : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

await runCommand(async () => {
  const { values } = parseArgs({
    options: {
      port: { type: "string", default: "8787" },
      host: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: join(homedir(), ".mystery-word") },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);
  if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535)
    throw new Error(`--port takes a number from 0 to 65535, not "${values.port}".`);
  const port = await freePort(values.host, Number(values.port));
  const data = resolve(values.data);
  mkdirSync(data, { recursive: true, mode: 0o700 });

  const server = new Miniflare({
    ...runtimeOptions(fileURLToPath(new URL("..", import.meta.url))),
    host: values.host,
    port,
    defaultPersistRoot: data,
    bindings: Object.fromEntries(SETTINGS.map((name) => [name, process.env[name] ?? ""])),
  });
  const url = await server.ready;
  const health = await server.dispatchFetch(new URL("/api/health", url));
  if (!health.ok) throw new Error(((await health.json()) as { error: { message: string } }).error.message);
  console.log(
    `Mystery Word is at ${addresses(values.host, port).join(" and ")}\nIts data is in ${data}. Stop it with Ctrl+C.`,
  );

  // Miniflare runs no cron triggers of its own.
  const sweep = async (): Promise<unknown> => (await server.getWorker()).scheduled();
  setInterval(() => sweep().catch(console.error), HOUR);
  await sweep();
});
