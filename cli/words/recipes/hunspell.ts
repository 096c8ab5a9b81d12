import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { parseAff } from "hunspell-reader";
import type { Recipe } from "../../../worker/words/recipe";
import { wordsIn } from "./folder";

const require = createRequire(import.meta.url);

type Aff = ReturnType<typeof parseAff>;

/** `next` is the flags of the form that it makes, and `growth` how many letters longer that is. */
export type Affix = { match: RegExp; remove: string; attach: string; next: string[]; growth: number };

/** A line of the dictionary. Its flags are split only when they are needed, which for most entries is never. */
export type Entry = { line: string; stem: string; flags: string };

export type Hunspell = {
  aff: Aff;
  entries: Entry[];
  split(flags: string): string[];
  /** By flag, with those that add the fewest letters first. */
  prefixes: Map<string, Affix[]>;
  suffixes: Map<string, Affix[]>;
};

const FLAG_PATTERNS: Record<string, RegExp> = { long: /../g, num: /\d+/g };

export function readHunspell({ dictionary, rewrite = (text) => text, skip, notWords }: Recipe): Hunspell {
  const read = (name: string): string =>
    rewrite(readFileSync(join(dirname(require.resolve(dictionary)), name), "utf8"));
  // Rules that add a hyphen or an apostrophe are most of the Portuguese file, and never give a playable word.
  const aff = parseAff(read("index.aff").replace(/^[PS]FX +\S+ +\S+ +[^\s/]*[-'’.].*$/gm, ""));
  const pattern = FLAG_PATTERNS[aff.FLAG ?? ""] ?? /./g;
  const split = (flags = ""): string[] => flags.match(pattern) ?? [];
  const rulesOf = (affixes: Aff["SFX"]): Map<string, Affix[]> =>
    new Map(
      [...(affixes ?? [])].map(([flag, { substitutionsForRegExps }]) => [
        flag,
        substitutionsForRegExps
          .flatMap(({ match, substitutions }) =>
            substitutions.map(({ remove: stripped, attach, attachRules }) => {
              const remove = stripped.replace(/^0$/, "");
              return { match, remove, attach, next: split(attachRules), growth: attach.length - remove.length };
            }),
          )
          .filter(({ next }) => !next.includes(aff.ONLYINCOMPOUND!))
          .toSorted((a, b) => a.growth - b.growth),
      ]),
    );
  const unwanted = new Set(wordsIn(notWords));
  const entries: Entry[] = [];
  for (const [line, stem, flags = ""] of read("index.dic").matchAll(/^(\p{L}\p{Ll}{1,15})(?:\/(\S*))?\r?$/gmu))
    if (!skip?.test(line) && !(unwanted.size > 0 && unwanted.has(stem!.toLowerCase())))
      entries.push({ line, stem: stem!, flags });
  return { aff, entries, split, prefixes: rulesOf(aff.PFX), suffixes: rulesOf(aff.SFX) };
}

/** Visits each form that some flags' suffixes make of a stem, if it is at most `room` letters longer. */
export function eachSuffixed(
  { suffixes }: Hunspell,
  stem: string,
  flags: string[],
  room: number,
  visit: (form: string, next: string[]) => void,
): void {
  for (const flag of flags) {
    for (const { match, remove, attach, next, growth } of suffixes.get(flag) ?? []) {
      if (growth > room) break;
      if (stem.endsWith(remove) && match.test(stem)) visit(stem.slice(0, stem.length - remove.length) + attach, next);
    }
  }
}
