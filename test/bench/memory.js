import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { dayAt } from "../../worker/common/days";
import { pause } from "../../worker/db/faults";
import { createPlayer } from "../support/player";
import { ROOT, scratchFolder } from "../support/server";
import { range } from "../support/words";
import { heading, row } from "./report";

const STAGES = [0, 1000, 5000, 10_000, 15_000, 20_000];

const megabytesOf = (pid) => Math.round(execFileSync("ps", ["-o", "rss=", "-p", `${pid}`]) / 1024);
const runtimeUnder = (pid) => Number(execFileSync("pgrep", ["-P", `${pid}`, "workerd"]));

/** A new player gives up after one guess, at a daily or at an unranked game. */
async function play(url, number) {
  const player = createPlayer({ url });
  try {
    const game = await player.start({ game: "tiles", day: number % 2 ? dayAt(Date.now()) : null });
    await player.resign(await player.guess(game, "cares"));
  } catch (error) {
    if (!error.message.includes("rate_limited")) throw error;
    await pause(5000).then(() => play(url, number));
  }
}

/** The resident memory of some processes at each stage. */
async function watch(url, pids) {
  const sizes = [];
  let played = 0;
  for (const stage of STAGES) {
    await Promise.all(
      range(1, 6).map(async () => {
        while (played < stage) await play(url, played++);
      }),
    );
    sizes.push(pids.map(megabytesOf));
  }
  return pids.map((_, index) => sizes.map((stage) => stage[index]));
}

export default async function memory() {
  heading(`The local server's memory in MB after ${STAGES.join(", ")} games`);
  const folder = scratchFolder();
  const server = spawn(process.execPath, [join(ROOT, "dist/cli/serve.js"), "--port", "0", "--data", folder], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [url] = /http:\/\/[^/]+/.exec(await once(server.stdout, "data"));
    const [runtime, node] = await watch(url, [runtimeUnder(server.pid), server.pid]);
    row("workerd", runtime.join(", "));
    row("Node, which rises and falls with its own collections", node.join(", "));
  } finally {
    server.kill();
    await once(server, "close");
    rmSync(folder, { recursive: true });
  }
}
