// What is worked out from a set's table, by the Worker for a whole one and by the page for one that it put together.
import Papa from "papaparse";

type Outcome = { status: "playing" | "won" | "lost"; score: number } | null;

type Row = { games: Outcome[] };

/** `count` is how many pupils typed it. */
export type Misspelling = { guess: string; count: number };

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

/** Tells two pupils with one name apart. Both the pupil and the maker are shown it. */
export const tagOf = (pupil: string): string => `#${pupil.slice(0, 4).toUpperCase()}`;

/** A name that two would have is followed by each one's tag. */
export function withLabels<Player extends { id: string }>(
  players: Player[],
  nameOf: (player: Player) => string,
): (Player & { label: string })[] {
  const counts = new Map<string, number>();
  const names = players.map(nameOf);
  for (const name of names) counts.set(name.toLowerCase(), (counts.get(name.toLowerCase()) ?? 0) + 1);
  return players.map((player, at) => {
    const name = names[at]!;
    return { ...player, label: counts.get(name.toLowerCase())! > 1 ? `${name} ${tagOf(player.id)}` : name };
  });
}

/** Excel expects semicolons wherever decimals have a comma, and in Switzerland and Liechtenstein. */
const separatorIn = (locale: string): string =>
  /-(CH|LI)\b/.test(locale) || (0.5).toLocaleString(locale).includes(",") ? ";" : ",";

type Wording<Player> = {
  locale: string;
  headings: [name: string, wordsWon: string];
  /** Begins the row of misspellings. */
  misspelled: string;
  nameOf(player: Player): string;
  outcomeOf(game: Outcome): string;
};

/** A row for each player, and one for any misspellings. The mark at the start tells Excel that it is UTF-8. */
export function asCsv<Player extends Row>(
  { words, players }: { words: { spelling: string; misspellings?: Misspelling[] }[]; players: Player[] },
  { locale, headings, misspelled, nameOf, outcomeOf }: Wording<Player>,
): string {
  const header = [...headings, ...words.map(({ spelling }) => spelling)];
  const rows = players.map((player) => [nameOf(player), wordsWon(player), ...player.games.map(outcomeOf)]);
  const lists = words.map(({ misspellings = [] }) =>
    misspellings.map(({ guess, count }) => `${guess} (${count})`).join(", "),
  );
  if (lists.some(Boolean)) rows.push([misspelled, "", ...lists]);
  return `\ufeff${Papa.unparse([header, ...rows], { delimiter: separatorIn(locale), escapeFormulae: true })}\r\n`;
}
