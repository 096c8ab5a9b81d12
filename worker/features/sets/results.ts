// A set's table, for its maker: whole, or as pages and then changes.
import { msg, type Message } from "../../common/message";
import { asCsv, tallyWords, withLabels, type Misspelling } from "../../common/set-table";
import type { GameName } from "../../engine/games";
import type { Services } from "../../services/services";
import { loadWords } from "./making";
import { misspellingsIn } from "./misspellings";
import { readAttendance, readTable, type Attempt, type Attendance, type TableRow } from "./pupil-store";
import type { SetHead } from "./store";
import { gameOfWord, type SetWord } from "./words";

/** What one request affords. */
const PAGE = { games: 1000, pupils: 125 };
/** The table asks again this seldom if that reads up to so many rows, and otherwise in proportion. */
const REFRESH = { seconds: 5, rows: 600 };
/** A large table that is left open after a lesson would spend the free plan's reads. */
const IDLE = { rows: 200, afterSeconds: 600, slowdown: 12 };
const ROWS_A_PUPIL = 4;

function refreshSeconds({ count, changingUntil, now }: Attendance, gamesRead: number): number {
  const rows = gamesRead + ROWS_A_PUPIL * count;
  const isIdle = rows > IDLE.rows && changingUntil < now - IDLE.afterSeconds;
  return Math.ceil(REFRESH.seconds * Math.max(1, rows / REFRESH.rows)) * (isIdle ? IDLE.slowdown : 1);
}

export type SetResults = SetHead & {
  words: (SetWord & { game: GameName; won: number; lost: number; misspellings: Misspelling[] })[];
  hardest: number[];
  players: TableRow[];
  refreshSeconds: number;
};

export async function wholeTable(services: Services, head: SetHead): Promise<SetResults> {
  const db = await services.database();
  const [set, players, attendance] = await Promise.all([
    loadWords(services, head),
    readTable(db, head, { withGuesses: true }),
    readAttendance(db, head),
  ]);
  const words = set.words.map((entry, index) => ({
    ...entry,
    game: gameOfWord(set, entry),
    misspellings: misspellingsIn(
      set,
      players.map(({ games }) => games[index]),
    ),
  }));
  const games = players.reduce((sum, row) => sum + row.games.filter(Boolean).length, 0);
  return { ...set, ...tallyWords(words, players), players, refreshSeconds: refreshSeconds(attendance, games) };
}

export type TablePage = Pick<SetHead, "closed" | "closedByOperator"> & {
  players: TableRow[];
  /** How many rows the whole table has. Whoever holds more has one that was removed. */
  count: number;
  cursor: string;
  /** Whether `cursor` leads to more at once, rather than to later changes. */
  more: boolean;
  refreshSeconds: number;
};

/** "SINCE" starts a round of the rows that have changed since then, and "SINCE.BEGAN.PUPIL" goes on with one. */
export const TABLE_CURSOR = /^\d{1,12}(\.\d{1,12}\.\w{1,32})?$/;

export async function tablePage(services: Services, set: SetHead, cursor = "0"): Promise<TablePage> {
  const db = await services.database();
  // The time is read before the rows, so that a change between the two is in the next round.
  const attendance = await readAttendance(db, set);
  const [asked, began = attendance.now, after = ""] = cursor.split(".");
  // A challenge's one game is shown guess by guess, under a name that its player may change, so every round has them all.
  const since = set.isChallenge ? 0 : Number(asked);
  const most = Math.min(PAGE.pupils, Math.floor(PAGE.games / set.size));
  const players =
    attendance.changingUntil < since
      ? []
      : await readTable(db, set, { page: { since, after, most }, withGuesses: set.isChallenge });
  const more = players.length === most;
  return {
    closed: set.closed,
    closedByOperator: set.closedByOperator,
    players,
    count: attendance.count,
    cursor: more ? [since, began, players.at(-1)!.id].join(".") : `${began}`,
    more,
    refreshSeconds: refreshSeconds(attendance, set.isChallenge ? attendance.count : 0),
  };
}

/** A pupil's games with their guesses: none if they have been removed. */
export async function gamesOfPupil(services: Services, set: SetHead, pupil: string): Promise<TableRow["games"]> {
  const [row] = await readTable(await services.database(), set, { only: { pupil }, withGuesses: true });
  return row?.games ?? [];
}

function describe(attempt: Attempt | null): Message {
  if (!attempt) return msg("not begun");
  if (attempt.status === "won") return msg("won ({score})", { score: attempt.score });
  return attempt.status === "lost" ? msg("lost") : msg("in progress");
}

export function csvOf(results: SetResults, say: (message: Message) => string, locale = "en"): string {
  const players = withLabels(results.players, ({ name, inRoom }) => {
    const shown = name ?? say(msg("Unnamed player"));
    return inRoom ? say(msg("{name} (in a room)", { name: shown })) : shown;
  });
  return asCsv(
    { ...results, players },
    {
      locale,
      headings: [say(msg("Name")), say(msg("Words won"))],
      misspelled: say(msg("Commonest misspellings")),
      nameOf: ({ label }) => label,
      outcomeOf: (game) => say(describe(game)),
    },
  );
}
