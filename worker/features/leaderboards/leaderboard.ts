import { archiveKeyOf, writeKey, type LeaderboardKey } from "../../common/leaderboard-key";
import { LISTED_PLAYERS } from "../../common/limits";
import { oneOf, sql, transact, type Database } from "../../db/sql";
import { RULES, type GameName } from "../../engine/games";
import { lossesOf, playersIn, type Tally } from "../../results/store";
import type { Services } from "../../services/services";
import { publicName, type PublicName } from "./refs";

export type Leaderboard = {
  entries: (PublicName & { score: number; rank: number; day: string | null })[];
  you: { score: number; rank: number; of: number } | null;
  /** How many winners had each score. */
  spread: Tally[];
  /** Wins with the score of someone who knew the answer. */
  perfectWins: number;
  /** Those who finished a daily in time, won or lost. On other boards, the winners. */
  players: number;
  /** The percentage of the other players who did worse than you. */
  betterThan: number | null;
  /** Whether you have finished a game here, won or lost. A daily may have been finished in the archive. */
  finished: boolean;
  /** On a set's board, the game that played that day's word. */
  game?: GameName;
};

export type Selection = {
  key: LeaderboardKey;
  game: GameName;
  /** Whether earlier days' wins fill the list. */
  withEarlierDays: boolean;
  /** Whether perfect wins are neither listed nor ranked ahead of anyone. */
  perfectApart: boolean;
};

/** The top ten, the tallies of their days, the day's losses, and a player's result. */
function readLeaderboard(
  db: Database,
  key: LeaderboardKey,
  withEarlierDays: boolean,
  leastScore: number,
  player: string,
) {
  const { board, day } = writeKey(key);
  const played = [key, archiveKeyOf(key)].flatMap((each) => (each ? [writeKey(each).board] : []));
  const top = sql`SELECT player, name, score, day FROM results INDEXED BY results_ranked JOIN players ON id = player
                  WHERE listed AND named AND board = ${board} AND name IS NOT NULL
                    AND ${withEarlierDays ? sql`day <= ${day}` : sql`day = ${day}`} AND score >= ${leastScore}
                  ORDER BY day DESC, score, millis, ended_at LIMIT ${LISTED_PLAYERS}`;
  const days = withEarlierDays ? sql`(SELECT ${day} UNION SELECT day FROM (${top}))` : sql`(${day})`;
  return transact<
    [
      { player: string; name: string; score: number; day: string },
      Tally & { day: string },
      { players: number },
      { board: string; won: number; listed: number; score: number },
    ]
  >(
    db,
    top,
    sql`SELECT day, score, players FROM tallies WHERE board = ${board} AND day IN ${days} AND players > 0 ORDER BY day, score`,
    sql`SELECT players FROM tallies WHERE board = ${lossesOf(board)} AND day = ${day}`,
    sql`SELECT board, won, listed, score FROM results WHERE player = ${player} AND board IN ${oneOf(played)} AND day = ${day}`,
  );
}

export async function leaderboard(
  services: Services,
  { key, game, withEarlierDays, perfectApart }: Selection,
  player = "",
): Promise<Leaderboard> {
  const [db, columns, { perfectScore }] = [await services.database(), writeKey(key), RULES[game]];
  const leastScore = perfectApart ? perfectScore + 1 : 0;
  const [top, tallies, [losses], results] = await readLeaderboard(db, key, withEarlierDays, leastScore, player);
  const own = results.find(({ board }) => board === columns.board);
  const spreadOn = (day: string): Tally[] =>
    tallies.filter((tally) => tally.day === day).map(({ score, players }) => ({ score, players }));
  const rankOf = (score: number, day: string): number =>
    1 + playersIn(spreadOn(day), (other) => other >= leastScore && other < score);

  const spread = spreadOn(columns.day);
  const lost = losses?.players ?? 0;
  const players = playersIn(spread) + lost;
  const worse = own?.listed ? lost + playersIn(spread, (score) => score > own.score) : 0;
  const isCounted = own && (own.listed || (archiveKeyOf(key) && !own.won));
  const entries = top.map(async (row) => ({
    ...(await publicName(services, player, { ...columns, ...row })),
    score: row.score,
    day: row.day || null,
    rank: rankOf(row.score, row.day),
  }));
  return {
    entries: await Promise.all(entries),
    you: own?.listed
      ? {
          score: own.score,
          rank: rankOf(own.score, columns.day),
          of: playersIn(spread, (score) => score >= Math.min(leastScore, own.score)),
        }
      : null,
    spread,
    perfectWins: playersIn(spread, (score) => score <= perfectScore),
    players,
    betterThan: isCounted && players > 1 ? Math.floor((100 * worse) / (players - 1)) : null,
    finished: results.length > 0,
  };
}
