import { narrow, spreadOf } from "../../search/partition";
import { countBits, wordAt, type Field, type Pool } from "../../search/pool";
import type { Family, Position } from "../../search/position";
import { shuffle } from "../../search/random";
import { markAll } from "./marks";

/** Families at least this share of the largest are equally good, and the seed picks among them. */
const CLOSE_ENOUGH = 0.9;
/** One guess almost never tells more words than this apart, so larger families go unexamined. */
const SURELY_TANGLED = 32;
const TIGHTEST_PAIRS = 24;
/** The work allowed for one move, in scorings, and what the other steps cost in that unit. */
const BUDGET = 50_000;
const COST = { pair: 2, glance: 0.7, guess: 24 };

type Budget = { left: number };

/** For the most alike pairs of words, the letters on which they differ. A guess needs one to tell them apart. */
function tellingLetters({ letters, length }: Pool, family: Field): Int32Array {
  const pairs = new Float64Array((family.length * (family.length - 1)) / 2);
  for (let first = 0, pair = 0; first < family.length; first++) {
    for (let second = 0; second < first; second++) {
      let differing = 0;
      for (let position = 0; position < length; position++) {
        const a = letters[family[first]! * length + position]!;
        const b = letters[family[second]! * length + position]!;
        if (a !== b) differing |= (1 << a) | (1 << b);
      }
      // The count rides above the 32 letter bits, so a plain sort puts the tightest pairs first.
      pairs[pair++] = countBits(differing) * 2 ** 32 + (differing >>> 0);
    }
  }
  return new Int32Array(pairs.toSorted().subarray(0, TIGHTEST_PAIRS));
}

/** Whether no valid guess gives each word a different reply. A search cut short has found none. */
function isTangled({ pool, dictionary }: Position, family: Field, budget: Budget): boolean {
  const pairs = tellingLetters(pool, family);
  const { letterSets, size } = dictionary;
  budget.left -= COST.pair * family.length ** 2;
  for (let guess = 0; guess < size; guess++) {
    const letters = letterSets[guess]!;
    let pair = 0;
    while (pair < pairs.length && letters & pairs[pair]!) pair++;
    if (pair < pairs.length) continue;

    const separates = spreadOf(markAll, pool, family, wordAt(dictionary, guess), 0).worst === 1;
    budget.left -= COST.guess + family.length;
    if (separates || budget.left < COST.glance * guess) {
      budget.left -= COST.glance * guess;
      return !separates;
    }
  }
  return true;
}

/** Keeps a family that the next guess cannot separate completely, so that the player needs three more. */
export function dodgeTiles(position: Position, guess: string, families: Family[], random: () => number): Family {
  const close = families.filter((family) => family.size >= CLOSE_ENOUGH * families[0]!.size);
  const preferred = [...shuffle(close, random), ...families.slice(close.length)];
  const budget = { left: BUDGET };
  for (const family of preferred) {
    if (family.size > SURELY_TANGLED) return family;
    if (family.size < 3 || budget.left <= 0) continue;
    const words = narrow(markAll, position.pool, position.field, { guess, reply: family.reply });
    budget.left -= position.field.length;
    if (isTangled(position, words, budget)) return family;
  }
  return preferred[0]!;
}
