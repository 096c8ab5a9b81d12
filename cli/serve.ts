#!/usr/bin/env node
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { runCommand } from "./command";
import { claimFolder, keptOperatorKey } from "./data-folder";
import { addressesOf, forward, listen } from "./front";
import { startWorker } from "./game";

const HOUR = 3_600_000;

const SETTINGS = [
  "GAME_SECRET",
  "OLD_GAME_SECRETS",
  "OPERATOR_KEY",
  "OXFORD_APP_ID",
  "OXFORD_APP_KEY",
  "OXFORD_BASE_URL",
];

const HELP = `Usage: mystery-word [options]

Serves the whole game from this computer.

  --port NUMBER   The port to listen on (default 8787; 0 picks a free one)
  --host ADDRESS  The address to listen on (default 127.0.0.1; 0.0.0.0 lets your network in)
  --data FOLDER   Where games and boards are kept (default ~/.mystery-word)
  --help          Show this text

Optional environment variables: ${SETTINGS.join(", ")}.`;

type Options = { help: boolean; host: string; port: number; data: string; settings: Record<string, string> };

function readOptions(): Options {
  const { help, host, port, data } = parseArgs({
    options: {
      port: { type: "string", default: "8787" },
      host: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: join(homedir(), ".mystery-word") },
      help: { type: "boolean", short: "h", default: false },
    },
  }).values;
  if (!help && (!/^\d+$/.test(port) || Number(port) > 65_535))
    throw new Error(`--port takes a number from 0 to 65535, not "${port}".`);
  // Node would take an empty address, as from an unset variable, to mean every address.
  if (!help && !host) throw new Error("--host takes an address, such as 0.0.0.0.");
  const settings = Object.fromEntries(SETTINGS.map((name) => [name, process.env[name] ?? ""]));
  return { help, host, port: Number(port), data: resolve(data), settings };
}

await runCommand(async () => {
  const { help, host, port, data, settings } = readOptions();
  if (help) return console.log(HELP);

  const front = await listen(host, port);
  const givenKey = settings.OPERATOR_KEY?.trim();
  const operatorKey = claimFolder(data).then(() => givenKey || keptOperatorKey(data));
  const starting = operatorKey.then((OPERATOR_KEY) => startWorker(data, { ...settings, OPERATOR_KEY }));
  forward(front, starting);
  const game = await starting;
  const addresses = addressesOf(front, host);
  console.log(
    [
      `Mystery Word is at ${addresses.join(" and ")}`,
      `Its data is in ${data}. Stop it with Ctrl+C.`,
      `The operator's desk is at ${addresses[0]}operator and its key is ${givenKey ? "your OPERATOR_KEY" : await operatorKey}`,
    ].join("\n"),
  );

  // Miniflare runs no cron triggers of its own.
  setInterval(() => game.sweep().catch(console.error), HOUR);
  await game.sweep();
});
