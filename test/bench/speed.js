import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { RULES } from "../../worker/engine/games";
import { evilReply } from "../../worker/engine/search/adversary";
import { narrow, replay } from "../../worker/engine/search/partition";
import { wholeField } from "../../worker/engine/search/pool";
import { range } from "../support/words";
import { sampleMoves, baselineMoves } from "./moves";
import { heading, median, ms, row, slowest, times } from "./report";

const COLD_MOVE = fileURLToPath(new URL("cold-move.js", import.meta.url));

export const inNewProcess = (...args) =>
  Number(execFileSync(process.execPath, ["--expose-gc", "--import", "tsx", COLD_MOVE, ...args]));

export const coldTime = (...args) => median(range(1, 5).map(() => inNewProcess(...args)));
const cold = (...args) => ms(coldTime(...args));

/** As the Worker runs it, after its start-up's warm-up, and then with no warm-up at all. */
export const firstRun = (...args) => `${cold(...args, "warmed")}; ${cold(...args)} without the warm-up`;

export const replayed = (rules, position) => ({
  ...position,
  field: replay(rules.review.replyToAll, position.pool, wholeField(position.pool.size), position.turns).at(-1),
});

function move({ game, seed, position, turn: { guess } }) {
  const rules = RULES[game];
  const current = replayed(rules, position);
  narrow(rules.review.replyToAll, current.pool, current.field, {
    guess,
    reply: evilReply(rules.adversary, current, guess, seed),
  });
}

export default function speed() {
  heading("The adversary's speed");
  const moves = sampleMoves();

  for (const [name, game, target] of [
    ["Tiles", "tiles", 2],
    ["Hangman", "hangman", 1],
  ]) {
    const cases = moves.filter((each) => each.game === game);
    const [plain, worst] = slowest(baselineMoves(cases), { cases, work: move });
    row(
      `${name}: slowest move at any length, warm, replay included`,
      `${ms(worst)} (${times(worst / plain)})`,
      ms(plain),
      `${target}× at most`,
      worst <= target * plain,
    );
  }
  for (const [name, ...args] of [
    ["Tiles, 6 letters", "tiles", "6", "crates"],
    ["Hangman, 7 letters", "hangman", "7", "e"],
  ]) {
    row(`${name}: the first move of a new process`, firstRun("ours", ...args), cold("baseline", ...args));
  }
  const firstName = ["name", "Łucja O’Dickson 42"];
  const warmed = coldTime(...firstName, "warmed");
  row(
    "The first name of a new process",
    `${ms(warmed)}; ${cold(...firstName)} without the warm-up`,
    "",
    "under 10 ms",
    warmed < 10,
  );
  row("The warm-up, at start-up", cold("warmUp"));
  const megabytes = inNewProcess("memory") / 2 ** 20;
  row("Memory for words and every table", `${megabytes.toFixed(1)} MB`, "", "16 MB at most", megabytes <= 16);
}
