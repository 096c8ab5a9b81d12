import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { RULES } from "../../worker/engine/games";
import { evilReply } from "../../worker/engine/search/adversary";
import { narrow, replay } from "../../worker/engine/search/partition";
import { wholeField } from "../../worker/engine/search/pool";
import { sampleMoves, baselineMoves } from "./moves";
import { heading, ms, row, slowest, times } from "./report";

const WORD_MEMORY = fileURLToPath(new URL("word-memory.js", import.meta.url));

export const inNewProcess = (...args) =>
  Number(execFileSync(process.execPath, ["--expose-gc", "--import", "tsx", WORD_MEMORY, ...args]));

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
  const megabytes = inNewProcess("memory") / 2 ** 20;
  row("Memory for words and every table", `${megabytes.toFixed(1)} MB`, "", "16 MB at most", megabytes <= 16);
}
