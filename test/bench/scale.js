import { addDays } from "../../worker/platform/days";
import { NOON, startServer, TODAY } from "../support/server";
import { range } from "../support/words";
import { heading, median, ms, row, timed, times } from "./report";

/** A player with a month of wins who comes last today, among `count` copies of a real game and its result. */
async function crowdedServer(count) {
  const server = await startServer();
  const player = await server.player().named("Ada");
  for (const back of range(0, 29).toReversed()) {
    await server.control({ now: `${addDays(TODAY, -back)}T12:00:00Z` });
    await player.win({ game: "tiles", day: addDays(TODAY, -back) }, back === 0 ? 6 : 4);
  }
  await server.control({ now: NOON });
  const size = async () => (await server.db.prepare("SELECT 1").run()).meta.size_after;
  const numbers = `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count - 1})`;
  await server.query(
    `${numbers} INSERT INTO players (id, name) SELECT lower(hex(randomblob(16))), iif(n % 3, 'Player ' || n, NULL) FROM numbers`,
  );
  const before = await size();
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
  return { server, player, bytesEach: ((await size()) - before) / count };
}

export default async function scale() {
  heading("Boards at scale: 100,000 results on one day, beside 10,000");
  const [large, small] = [await crowdedServer(100_000), await crowdedServer(10_000)];
  try {
    const { you } = await large.player.get("/leaderboard");
    if (you.rank !== 100_000) throw new Error(`The last player's rank is ${you.rank}.`);
    for (const [name, path, most] of [
      ["The top ten and your rank", "/leaderboard", 100],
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
    row("Bytes in D1 for a four-guess game and its result", Math.round(large.bytesEach));
  } finally {
    await Promise.all([large.server.stop(), small.server.stop()]);
  }
}
