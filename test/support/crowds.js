// More history and more players than real requests could make in good time.
import { dailyLeaderboards } from "../../worker/engine/games/variant";

export const numbersTo = (count) =>
  `WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})`;

/** Gives every player a win at every daily on each day from `from` to `to`. */
export const winEverything = (server, from, to) =>
  server.query(
    `WITH RECURSIVE days(day) AS (SELECT ? UNION ALL SELECT date(day, '+1 day') FROM days WHERE day < ?)
     INSERT INTO results SELECT players.id, value, day, 1, 4 + abs(random() % 3), 60000, 0, 'off', 'GGGGG', 1, 1
     FROM players, days, json_each(?)`,
    from,
    to,
    JSON.stringify(dailyLeaderboards()),
  );

/** Copies a site's one pupil, with their games. */
export async function copyPupil(server, count) {
  await server.query(
    `${numbersTo(count)} INSERT INTO pupils (set_id, player, name_key, name, id, joined_at) SELECT set_id, 'copy ' || n, name_key, name, printf('%030d', n), joined_at FROM numbers, pupils`,
  );
  await server.query(
    `${numbersTo(count)} INSERT INTO games SELECT 'copy ' || n, printf('%030d', n) || substr(id, 31), board, day, opened_on, record, strict,
       status, turn, score, grid, first_move_at, ended_at FROM numbers, games WHERE board LIKE 'set:%'`,
  );
}
