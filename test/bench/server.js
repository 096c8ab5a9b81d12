import { pause } from "../../worker/db/faults";
import { FILLERS, winningLine } from "../support/player";
import { startServer, TODAY } from "../support/server";
import { range } from "../support/words";
import { heading, median, ms, row, sum, timed, times } from "./report";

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

/** Unlike a round trip, this pays for the KV writes that follow the responses. */
async function throughput(server) {
  const clients = await Promise.all(
    range(1, 20).map(async () => {
      const player = await server.player().named("Ada");
      return { player, games: await Promise.all(range(1, 30).map(() => player.start({ game: "tiles" }))) };
    }),
  );
  async function perSecond(send) {
    await server.control();
    const start = performance.now();
    await Promise.all(
      clients.map(async ({ player, games }) => {
        for (const game of games) await send(player, game);
      }),
    );
    await server.control();
    return (600 * 1000) / (performance.now() - start);
  }
  const empty = await perSecond((player, { state }) => player.send("POST", "/_empty", { state, guess: "cares" }));
  const moves = await perSecond((player, game) => player.guess(game, "cares"));
  row(
    "Unranked moves a second from 20 clients, KV writes included",
    `${Math.round(moves)} (${times(empty / moves)} the time)`,
    Math.round(empty),
  );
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

/** The free plan's daily quotas. */
const QUOTAS = { requests: 100_000, kvWrites: 1000, rowsRead: 5_000_000, rowsWritten: 100_000 };
const USES = ["requests", "kvReads", "kvWrites", "d1Calls", "rowsRead", "rowsWritten"];

async function operations(server) {
  const player = await server.player().named("Ada");
  const { send, guess } = player;
  let requests;
  player.send = (...request) => (requests++, send(...request));
  // At a person's pace each move is saved before the next. At a bot's, saves merge and KV looks cheaper than it is.
  player.guess = (...move) => pause(50).then(() => guess(...move));

  async function daily(game, lineOf) {
    await player.get("/me/today");
    const start = await player.start({ game, day: TODAY });
    await player.play(start, lineOf(start, await server.answersOf(start)));
    const closing = [`/leaderboard?game=${game}&day=${TODAY}&perfect=apart`, "/me", "/me/today"];
    await Promise.all(closing.map((path) => player.get(path)));
  }
  const kinds = [
    [5, "A Tiles daily won in four", () => daily("tiles", (game, [word]) => winningLine(game, word, 4))],
    [
      2,
      "A Hangman daily of ten guesses",
      () => daily("hangman", (game, [word]) => winningLine(game, word, 10 - new Set(word).size)),
    ],
    [1, "A Quartet daily won in eight", () => daily("quartet", (_, words) => [...FILLERS.slice(0, 4), ...words])],
    [1, "Ranked Tiles on the ladder, four guesses", () => player.win({ game: "tiles", ranked: true }, 4)],
    [1, "Unranked Tiles, four guesses", () => player.win({ game: "tiles" }, 4)],
  ];
  const counted = [];
  for (const [tenths, name, work] of kinds) {
    await server.control();
    requests = 0;
    await work();
    counted.push({ tenths, name, requests, ...(await server.control()) });
  }
  const mixed = (use) => sum(counted.map((kind) => kind.tenths * kind[use])) / 10;
  row("Rows written by a Tiles daily", counted[0].rowsWritten, "", "10 at most", counted[0].rowsWritten <= 10);
  row("KV writes by it", counted[0].kvWrites, "", 1, counted[0].kvWrites === 1);
  for (const [use, quota] of Object.entries(QUOTAS))
    row(`Games of the mix that the free plan's ${use} allow in a day`, Math.floor(quota / mixed(use)));

  console.log(`\n| Operations | In ten games | ${USES.join(" | ")} |\n${"|---".repeat(USES.length + 2)}|`);
  for (const kind of counted)
    console.log(`| ${kind.name} | ${kind.tenths} | ${USES.map((use) => kind[use]).join(" | ")} |`);
  console.log(`| The mean of that mix | | ${USES.map(mixed).join(" | ")} |`);
}

/** Real games by new players, so that every table and index that they touch is counted. */
async function growth() {
  const server = await startServer();
  const size = async () => (await server.batch([{ sql: "SELECT 1" }]))[0].meta.size_after;
  try {
    await server.player().get("/health");
    const empty = await size();
    const players = await Promise.all(range(1, 600).map((number) => server.player().named(`Player ${number}`)));
    const named = await size();
    for (const player of players) await player.win(DAILY, 4);
    const played = await size();
    const [game, withName] = [named, empty].map((from) => Math.round((played - from) / players.length));
    row("D1 growth for a named player's four-guess daily", `${game} B`, "", "550 B", game <= 550);
    row("The same with the player's own row", `${withName} B`);
  } finally {
    await server.stop();
  }
}

export default async function serverSpeed() {
  heading("The Worker on Miniflare");
  const server = await startServer({ limited: true });
  try {
    for (const measure of [waits, crowd, roundTrips, throughput, operations]) await measure(server);
  } finally {
    await server.stop();
  }
  await growth();
}
