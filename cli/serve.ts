#!/usr/bin/env node
import { runCommand } from "./command";
import { claimFolder } from "./data-folder";
import { addressesOf, forwardTo, listen } from "./front";
import { startGame } from "./game";
import { keptOperatorKey } from "./operator-key";
import { HELP, readOptions } from "./options";

const HOUR = 3_600_000;

await runCommand(async () => {
  const { help, host, port, data, settings } = readOptions();
  if (help) return console.log(HELP);

  const front = await listen(host, port);
  const givenKey = settings.OPERATOR_KEY?.trim();
  const operatorKey = claimFolder(data).then(() => givenKey || keptOperatorKey(data));
  const starting = operatorKey.then((OPERATOR_KEY) => startGame(data, { ...settings, OPERATOR_KEY }));
  front.on("request", forwardTo(starting));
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
