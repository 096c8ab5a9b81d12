import Papa from "papaparse";
import { played } from "../../common/folding";
import { msg, type Message } from "../../common/message";
import type { GameName } from "../../engine/games";
import type { Status } from "../../engine/games/contract";
import type { Turn } from "../../engine/search/position";
import type { Services } from "../../services/services";
import { LANGUAGES } from "../../words/languages";
import type { OwnSet } from "./making";
import { readResults, type Active } from "./store";
import { gameFor, type SetWord } from "./words";

/** The table asks again this seldom for a class of 30 with 20 words, and for a larger one in proportion. */
const REFRESH = { seconds: 5, games: 600 };
/** A large table that is left open after a lesson would use up its maker's allowance. */
const IDLE = { rows: 200, afterMs: 10 * 60_000, slowdown: 12 };
const ROWS_A_PUPIL = 4;

function refreshSeconds(pupils: Active[], games: Active[], now: number): number {
  const isLarge = games.length + ROWS_A_PUPIL * pupils.length > IDLE.rows;
  const isIdle = isLarge && [...pupils, ...games].every(({ activeAt }) => activeAt < now - IDLE.afterMs);
  return Math.ceil(REFRESH.seconds * Math.max(1, games.length / REFRESH.games)) * (isIdle ? IDLE.slowdown : 1);
}

type Attempt = { status: Status; score: number; guesses: string[] };

export type SetResults = Omit<OwnSet, "words"> & {
  words: (SetWord & { game: GameName; won: number; lost: number })[];
  /** The indexes of the words that someone has finished: most often lost first, then by the mean score. */
  hardest: number[];
  players: { id: string; name: string | null; games: (Attempt | null)[] }[];
  refreshSeconds: number;
};

export async function resultsOf(services: Services, set: OwnSet): Promise<SetResults> {
  const [pupils, games] = await readResults(await services.database(), set.id);
  const players = new Map(
    pupils.map(({ id, name }) => [id, { id, name, games: set.words.map((): Attempt | null => null) }]),
  );
  const words = set.words.map((entry) => ({
    ...entry,
    game: gameFor(set.game, played(LANGUAGES[set.language], entry.word)),
    won: 0,
    lost: 0,
  }));
  const scores = words.map(() => 0);
  for (const { pupil, index, status, score, turns } of games) {
    players.get(pupil)!.games[index] = {
      status,
      score,
      guesses: (JSON.parse(turns) as Turn[]).map((turn) => turn.guess),
    };
    if (status !== "playing") words[index]![status]++;
    if (status === "won") scores[index]! += score;
  }
  const lossRate = (index: number): number => words[index]!.lost / (words[index]!.won + words[index]!.lost);
  const meanScore = (index: number): number => scores[index]! / (words[index]!.won || 1);
  const hardest = [...words.keys()]
    .filter((index) => !Number.isNaN(lossRate(index)))
    .toSorted((a, b) => lossRate(b) - lossRate(a) || meanScore(b) - meanScore(a));

  return {
    ...set,
    words,
    hardest,
    players: [...players.values()],
    refreshSeconds: refreshSeconds(pupils, games, services.now),
  };
}

function describe(attempt: Attempt | null): Message {
  if (!attempt) return msg("not begun");
  if (attempt.status === "won") return msg("won ({score})", { score: attempt.score });
  return attempt.status === "lost" ? msg("lost") : msg("in progress");
}

/** A row for each player. The mark at the start tells Excel that it is UTF-8. */
export function asCsv({ words, players }: SetResults, say: (message: Message) => string): string {
  const header = [say(msg("Name")), say(msg("Words won")), ...words.map(({ word }) => word)];
  const rows = players.map(({ name, games }) => [
    name ?? say(msg("Unnamed player")),
    games.filter((game) => game?.status === "won").length,
    ...games.map((game) => say(describe(game))),
  ]);
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: true })}\r\n`;
}
