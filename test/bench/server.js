import { pause } from "../../worker/platform/pause";
import { winningLine } from "../support/player";
import { startServer, TODAY } from "../support/server";
import { range } from "../support/words";
import { heading, median, ms, row, timed, times } from "./report";

const DAILY = { game: "tiles", day: TODAY };

/** The kinds take turns, and deferred work finishes between requests, so that none pays for another. */
async function roundTrips(server) {
  const samples = { empty: [], unranked: [], ranked: [] };
  for (const round of range(-20, 99)) {
    const player = server.player();
    const games = { unranked: await player.start({ game: "tiles" }), ranked: await player.start(DAILY) };
    const lines = {};
    for (const kind in games) lines[kind] = winningLine(games[kind], await server.answerOf(games[kind]), 4);
    for (const turn of range(0, 3)) {
      for (const kind in samples) {
        await server.control();
        const { body, status, time } = await timed(() =>
          kind === "empty"
            ? player.send("POST", "/_empty", { state: games.ranked.state, guess: "cares" })
            : player.attempt(games[kind], lines[kind][turn]),
        );
        if (status !== 200) throw new Error(`A ${kind} move answered ${status}.`);
        games[kind] = body;
        if (round >= 0) samples[kind].push(time);
      }
    }
  }
  const empty = median(samples.empty);
  for (const [kind, target] of [
    ["unranked", 2],
    ["ranked", 3],
  ]) {
    const time = median(samples[kind]);
    row(
      `Median round trip of ${kind === "ranked" ? "a" : "an"} ${kind} move, beside an empty route`,
      `${ms(time)} (${times(time / empty)})`,
      ms(empty),
      `${target}× at most`,
      time <= target * empty,
    );
  }
}

async function waits(server) {
  for (const [name, settings, target] of [
    ["an unranked", { game: "tiles" }, 0],
    ["a ranked", DAILY, 1],
  ]) {
    const player = server.player();
    const game = await player.start(settings);
    // KV is held back until the reply has come, so a move that waited for it would never answer.
    await server.control({ holding: true });
    const { used } = await player.attempt(game, await server.answerOf(game), { faults: { kv: "held" } });
    await server.control({ holding: false });
    row(
      `Storage round trips that ${name} move waits for`,
      used.d1Calls + used.kvReads + used.kvWrites,
      "",
      target,
      used.d1Calls === target,
    );
  }
}

async function crowd(server) {
  const ends = await Promise.allSettled(
    range(1, 200).map(async (number) => {
      const player = await server.player().named(`Player ${number}`);
      const end = await player.win({ game: "tiles", day: "2026-12-26" }, 1 + (number % 6));
      return { player, name: `Player ${number}`, score: end.score };
    }),
  );
  const told = ends.flatMap((end) => end.value ?? []);
  const boards = await Promise.all(told.map(({ player }) => player.get("/leaderboard?day=2026-12-26")));
  const matching = told.filter(({ score }, index) => {
    const { you, entries } = boards[index];
    const rank = 1 + told.filter((other) => other.score < score).length;
    const listed = entries.every(
      (entry) => entry.score === 1 && told.some((other) => other.name === entry.name && other.score === 1),
    );
    return you.score === score && you.rank === rank && you.of === told.length && entries.length === 10 && listed;
  });
  row("200 players at once: errors", 200 - told.length, "", 0, told.length === 200);
  row("200 players at once: boards that match what they were told", matching.length, "", 200, matching.length === 200);
}

async function operations(server) {
  const lines = [];
  async function count(name, requests, work) {
    await server.control();
    await work();
    const used = await server.control();
    lines.push(
      `| ${name} | ${requests} | ${used.kvReads} | ${used.kvWrites} | ${used.d1Calls} | ${used.rowsRead} | ${used.rowsWritten} |`,
    );
    return used;
  }
  const player = await server.player().named("Ada");
  // At a person's pace each move is saved before the next. At a bot's, saves merge and KV looks cheaper than it is.
  const { guess } = player;
  player.guess = (...move) => pause(50).then(() => guess(...move));
  const open = { game: "tiles", ranked: true };
  await player.win(open, 6);
  const worst = await count("Ranked Tiles, six guesses, replacing a best", 7, async () => {
    await server.query("UPDATE results SET millis = 1e9 WHERE board LIKE 'open:%'");
    await player.win(open, 6);
  });
  row("Rows written by a ranked Tiles game, at worst", worst.rowsWritten, "", "15 at most", worst.rowsWritten <= 15);

  await count("A visit: a Tiles daily won in four, with its streak and place", 9, async () => {
    await player.get("/me/today");
    await player.win(DAILY, 4);
    await Promise.all([`/leaderboard?day=${TODAY}&perfect=apart`, "/me", "/me/today"].map((path) => player.get(path)));
  });
  await count("A Hangman daily of ten letters guessed", 11, async () => {
    const game = await player.start({ game: "hangman", day: TODAY });
    const answer = await server.answerOf(game);
    await player.play(game, winningLine(game, answer, 10 - new Set(answer).size));
  });
  await count("Unranked Tiles, four guesses", 5, () => player.win({ game: "tiles" }, 4));
  console.log(
    `\n| Operations | Requests | KV reads | KV writes | D1 calls | Rows read | Rows written |\n|---|---|---|---|---|---|---|\n${lines.join("\n")}`,
  );
}

export default async function serverSpeed() {
  heading("The Worker on Miniflare");
  const server = await startServer({ limited: true });
  try {
    for (const measure of [waits, crowd, roundTrips, operations]) await measure(server);
  } finally {
    await server.stop();
  }
}
