#!/usr/bin/env node
import { runCommand } from "./command";
import { claimFolder } from "./data-folder";
import { addressesOf, forwardTo, listen } from "./front";
import { startGame } from "./game";
import { HELP, readOptions } from "./options";

const HOUR = 3_600_000;

await runCommand(async () => {
  const { help, host, port, data, settings } = readOptions();
  if (help) return console.log(HELP);

  const front = await listen(host, port);
  const starting = claimFolder(data).then(() => startGame(data, settings));
  front.on("request", forwardTo(starting));
  const game = await starting;
  console.log(
    `Mystery Word is at ${addressesOf(front, host).join(" and ")}\nIts data is in ${data}. Stop it with Ctrl+C.`,
  );

  // Miniflare runs no cron triggers of its own.
  setInterval(() => game.sweep().catch(console.error), HOUR);
  await game.sweep();
});
