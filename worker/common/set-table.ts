// What is worked out from a set's table, by the Worker for a whole one and by the page for one that it put together.
import Papa from "papaparse";

type Outcome = { status: "playing" | "won" | "lost"; score: number } | null;

type Row = { games: Outcome[] };

export const wordsWon = ({ games }: Row): number => games.filter((game) => game?.status === "won").length;

/** `hardest` has the indexes of the words that someone has finished: most often lost first, then by the mean score. */
export function tallyWords<Word>(
  entries: Word[],
  rows: Row[],
): { words: (Word & { won: number; lost: number })[]; hardest: number[] } {
  const words = entries.map((entry) => ({ ...entry, won: 0, lost: 0 }));
  const scores = words.map(() => 0);
  for (const { games } of rows)
    games.forEach((game, index) => {
      if (game && game.status !== "playing") words[index]![game.status]++;
      if (game?.status === "won") scores[index]! += game.score;
    });
  const lossRate = (index: number): number => words[index]!.lost / (words[index]!.won + words[index]!.lost);
  const meanScore = (index: number): number => scores[index]! / (words[index]!.won || 1);
  const hardest = [...words.keys()]
    .filter((index) => !Number.isNaN(lossRate(index)))
    .toSorted((a, b) => lossRate(b) - lossRate(a) || meanScore(b) - meanScore(a));
  return { words, hardest };
}

type Wording<Player> = {
  headings: [name: string, wordsWon: string];
  nameOf(player: Player): string;
  outcomeOf(game: Outcome): string;
};

/** A row for each player. The mark at the start tells Excel that it is UTF-8. */
export function asCsv<Player extends Row>(
  { words, players }: { words: { word: string }[]; players: Player[] },
  { headings, nameOf, outcomeOf }: Wording<Player>,
): string {
  const header = [...headings, ...words.map(({ word }) => word)];
  const rows = players.map((player) => [nameOf(player), wordsWon(player), ...player.games.map(outcomeOf)]);
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: true })}\r\n`;
}
