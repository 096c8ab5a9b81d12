import { startServer, TODAY } from "../support/server";
import { range } from "../support/words";
import { heading, row } from "./report";

const QUOTAS = { rowsRead: 5_000_000, rowsWritten: 100_000 };

/** A day of hourly runs. Every game has a move, which is the dearest case. */
export default async function cron() {
  heading("A day of the cron, with 100,000 overdue games and 300 unused groups");
  const server = await startServer();
  try {
    const player = server.player();
    await player.guess(await player.start({ game: "tiles", day: TODAY }), "cares");
    await server.query(
      `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 99999)
       INSERT INTO games (player, id, board, day, opened_on, record, strict, turn, first_move_at)
       SELECT lower(hex(randomblob(16))), id, board, day, opened_on, record, strict, 1, first_move_at FROM numbers, games`,
    );
    for (const _ of range(1, 300)) await server.player().ok("POST", "/groups", { name: "Forgotten" });
    await server.control();
    const runs = [];
    for (const hour of range(0, 23)) {
      await server.control({ now: `2028-02-01T${`${hour}`.padStart(2, "0")}:17:00Z` });
      await server.cron();
      runs.push(await server.control());
    }
    for (const [use, quota] of Object.entries(QUOTAS)) {
      const total = runs.reduce((sum, used) => sum + used[use], 0);
      row(use, total, quota, "a fifth at most", total <= quota / 5);
    }
  } finally {
    await server.stop();
  }
}
