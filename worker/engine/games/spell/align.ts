import { comparable } from "../../../common/folding";
import { graphemesOf, keyOf } from "./text";

/** In `marks`, something is missing here. Each letter of the guess has G (correct), Y (its accent is wrong) or "-". */
export const GAP = "^";

export type Alignment = { marks: string; cost: number };

/** Two swapped letters cost less as two wrong ones than as an extra one and a missing one. */
const COST = { G: 0, Y: 2, "-": 4, extra: 5, missing: 5 };

type Letter = { exact: string; bare: string };

const lettersOf = (text: string): Letter[] =>
  graphemesOf(text).map((letter) => ({ exact: keyOf(letter), bare: comparable(letter) }));

const then = ({ marks, cost }: Alignment, mark: string, more: number): Alignment => ({
  // A run of missing letters is one gap, which does not tell how long it is.
  marks: mark === GAP && marks.endsWith(GAP) ? marks : marks + mark,
  cost: cost + more,
});

export const closest = <Option extends Alignment>(options: Option[]): Option =>
  options.reduce((best, option) => (option.cost < best.cost ? option : best));

/** The cheapest edits that turn a guess into the word. Both are in lower case. */
export function align(guess: string, word: string): Alignment {
  const wanted = lettersOf(word);
  // For each start of the word, the best alignment with the guess so far.
  let row: Alignment[] = [{ marks: "", cost: 0 }];
  for (const place of wanted.keys()) row.push(then(row[place]!, GAP, COST.missing));
  for (const typed of lettersOf(guess)) {
    const next = [then(row[0]!, "-", COST.extra)];
    for (const [place, { exact, bare }] of wanted.entries()) {
      const mark = typed.exact === exact ? "G" : typed.bare === bare ? "Y" : "-";
      // Of equals the first stands, so the fault in a doubled letter falls on the second.
      next.push(
        closest([
          then(row[place + 1]!, "-", COST.extra),
          then(next[place]!, GAP, COST.missing),
          then(row[place]!, mark, COST[mark]),
        ]),
      );
    }
    row = next;
  }
  return row.at(-1)!;
}
