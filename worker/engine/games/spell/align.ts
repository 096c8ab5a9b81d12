import { comparable } from "../../../common/folding";
import { graphemesOf } from "../../../common/graphemes";
import { keyOf } from "./text";

/** In `marks`, something is missing here. Each letter of the guess has G (correct), Y (its accent is wrong) or "-". */
export const GAP = "^";

export type Alignment = { marks: string; cost: number };

/** A slip that shifts letters costs less than calling them all wrong, so "neccesary" has an extra C and lacks an S. */
const COST = { G: 0, Y: 2, "-": 4, extra: 3, missing: 3, swapped: 5 };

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
  const [typed, wanted] = [lettersOf(guess), lettersOf(word)];
  // The best alignment of each start of the guess with each start of the word.
  const table: Alignment[][] = [];
  for (let row = 0; row <= typed.length; row++) {
    const cells: Alignment[] = [];
    table.push(cells);
    for (let column = 0; column <= wanted.length; column++) {
      const [got, due] = [typed[row - 1], wanted[column - 1]];
      // Of equals the first stands, so the fault in a doubled letter falls on the second.
      const options: Alignment[] = [];
      if (got) options.push(then(table[row - 1]![column]!, "-", COST.extra));
      if (due) options.push(then(cells[column - 1]!, GAP, COST.missing));
      if (got && due) {
        const mark = got.exact === due.exact ? "G" : got.bare === due.bare ? "Y" : "-";
        options.push(then(table[row - 1]![column - 1]!, mark, COST[mark]));
        if (got.exact === wanted[column - 2]?.exact && due.exact === typed[row - 2]?.exact)
          options.push(then(table[row - 2]![column - 2]!, "--", COST.swapped));
      }
      cells.push(got || due ? closest(options) : { marks: "", cost: 0 });
    }
  }
  return table.at(-1)!.at(-1)!;
}
