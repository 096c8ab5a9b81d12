import { addDays } from "../../worker/common/days";
import { boardColumn, setBoardColumn } from "../../worker/common/leaderboard-key";
import { SUMMED_AT_ONCE } from "../../worker/results/history";
import { numbersTo, winEverything } from "../support/crowds";
import { NOON, startServer, TODAY } from "../support/server";
import { range } from "../support/words";
import { heading, median, ms, row, timed, times } from "./report";

const LADDER = boardColumn("ladder", { game: "tiles", evil: false });

/** A player with a month of wins who comes last today, among `count` copies of a real game and its result. */
async function crowdedServer(count) {
  const server = await startServer();
  const player = await server.player().named("Ada");
  for (const back of range(0, 29).toReversed()) {
    await server.control({ now: `${addDays(TODAY, -back)}T12:00:00Z` });
    await player.win({ game: "tiles", day: addDays(TODAY, -back) }, back === 0 ? 6 : 4);
  }
  await server.control({ now: NOON });
  await server.query(
    `${numbersTo(count - 1)} INSERT INTO players (id, name) SELECT lower(hex(randomblob(16))), iif(n % 3, 'Player ' || n, NULL) FROM numbers`,
  );
  const copiesFrom = (table) =>
    `players CROSS JOIN (SELECT * FROM ${table} WHERE day = ? LIMIT 1) AS copy WHERE name IS NOT 'Ada'`;
  await server.query(
    `INSERT INTO games SELECT players.id, copy.id, board, day, opened_on, record, strict, status, turn, score, grid, first_move_at, ended_at
     FROM ${copiesFrom("games")}`,
    addDays(TODAY, -1),
  );
  await server.query(
    `INSERT INTO results SELECT id, board, day, 1, 1 + abs(random() % 5), abs(random() % 600000), ended_at, strict, grid, 1, name IS NOT NULL
     FROM ${copiesFrom("results")}`,
    TODAY,
  );
  await server.query(
    "INSERT OR REPLACE INTO tallies SELECT board, day, score, count(*) FROM results WHERE listed GROUP BY board, day, score",
  );
  await fillLadder(server, player);
  return { server, player };
}

/** Everyone else has points in this month and the last, with every total that can be reached so far. */
async function fillLadder(server, player) {
  await player.win({ game: "tiles", ranked: true }, 6);
  for (const month of ["2026-11", "2026-12"]) {
    await server.query(
      "INSERT INTO ladder SELECT id, ?, ?, abs(random() % 151), 25, name IS NOT NULL FROM players WHERE name IS NOT 'Ada'",
      LADDER,
      month,
    );
  }
  await server.query(
    "INSERT OR REPLACE INTO tallies SELECT board, month, points, count(*) FROM ladder GROUP BY board, month, points",
  );
}

/** With the work that follows the response. */
async function rowsRead(server, player, ...request) {
  await server.control();
  await player.ok(...request);
  return (await server.control()).rowsRead;
}

/** The history is last summed up as long ago as it can be, which is the dearest case. */
async function longHistory() {
  const server = await startServer();
  try {
    const player = await server.player().named("Ada");
    const summedOn = addDays(TODAY, 1 - SUMMED_AT_ONCE);
    await server.control({ now: `${summedOn}T12:30:00Z` });
    await winEverything(server, addDays(TODAY, -3 * 365), summedOn);
    row("Three years of every daily: rows read once, to sum them up", await rowsRead(server, player, "GET", "/me"));
    await server.control({ now: NOON });
    await winEverything(server, addDays(summedOn, 1), TODAY);
    for (const [name, ...request] of [
      ["stats", "GET", "/me"],
      ["a rename", "PUT", "/me", { name: "Grace" }],
    ]) {
      const rows = await rowsRead(server, player, ...request);
      row(`Three years of every daily: rows read for ${name}`, rows, "", "300 at most", rows <= 300);
    }
  } finally {
    await server.stop();
  }
}

async function fullGroup() {
  const server = await startServer();
  try {
    const owner = await server.player().named("Ada");
    const { id, invite } = await owner.ok("POST", "/groups", { name: "Everyone" });
    for (const number of range(2, 100))
      await (await server.player().named(`Member ${number}`)).ok("POST", "/groups/join", { invite });
    await server.control({ now: "2026-12-31T12:30:00Z" });
    await winEverything(server, "2026-11-01", "2026-12-31");
    const read = () => rowsRead(server, owner, "GET", `/groups/${id}`);
    row("A group of 100 with two full months: rows read once, to sum them up", await read());
    const rows = await read();
    row("A group of 100 with two full months: rows read", rows, "", "2,000 at most", rows <= 2000);
  } finally {
    await server.stop();
  }
}

/** The same crowd at a daily that a player made. */
async function setDaily({ server, player }) {
  const words = [{ word: "crane" }];
  const { id, code } = await server
    .player()
    .ok("POST", "/sets", { title: "Ours", game: "tiles", firstDay: TODAY, words });
  await player.win({ game: "tiles", set: code, day: TODAY }, 6);
  const [ours, theirs] = [boardColumn("daily", { game: "tiles", evil: false }), setBoardColumn("setDaily", id)];
  await server.query(
    "INSERT OR IGNORE INTO results SELECT player, ?, day, won, score, millis, ended_at, strict, grid, listed, named FROM results WHERE board = ? AND day = ?",
    theirs,
    ours,
    TODAY,
  );
  await server.query(
    "INSERT OR REPLACE INTO tallies SELECT ?, day, score, players FROM tallies WHERE board = ?",
    theirs,
    ours,
  );
  const rows = await rowsRead(server, player, "GET", `/leaderboard?set=${code}&day=${TODAY}`);
  const baseline = await rowsRead(server, player, "GET", `/leaderboard?day=${TODAY}`);
  row(
    "A player's own daily with 10,000: rows read for its board, beside the site's",
    rows,
    baseline,
    "no more",
    rows <= baseline,
  );
}

export default async function scale() {
  heading("Boards at scale: 100,000 results on one day, beside 10,000");
  const [large, small] = [await crowdedServer(100_000), await crowdedServer(10_000)];
  try {
    const { you } = await large.player.get("/leaderboard");
    if (you.rank !== 100_000) throw new Error(`The last player's rank is ${you.rank}.`);
    for (const [name, path, most] of [
      ["The top ten and your rank", "/leaderboard", 100],
      ["The daily board, perfect wins apart", "/leaderboard?perfect=apart", 100],
      ["The ladder, as the page asks for it", "/ladder?page=1", Infinity],
      ["Stats for 30 dailies", "/me", Infinity],
    ]) {
      const samples = [[], []];
      for (const _ of range(1, 400)) {
        for (const [index, { player }] of [large, small].entries())
          samples[index].push(await timed(() => player.send("GET", path)));
      }
      const [rows, baselineRows] = samples.map((replies) => replies.at(-1).used.rowsRead);
      const [time, baselineTime] = samples.map((replies) => median(replies.map((reply) => reply.time)));
      row(
        `${name}: rows read`,
        rows,
        baselineRows,
        most === 100 ? "100 at most" : "no more",
        rows <= most && rows <= baselineRows,
      );
      row(
        `${name}: median time`,
        `${ms(time)} (${times(time / baselineTime)})`,
        ms(baselineTime),
        "the same within 10%",
        time <= 1.1 * baselineTime,
      );
    }
    await setDaily(small);
  } finally {
    await Promise.all([large.server.stop(), small.server.stop()]);
  }
  await longHistory();
  await fullGroup();
}
