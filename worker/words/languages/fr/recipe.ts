import type { Recipe } from "../../recipe";

export const recipe: Recipe = {
  checksum: "babdbf3a29c1",
  dictionary: "dictionary-fr",
  frequencies: ["@zxcvbn-ts/language-fr"],
  vowels: "aeiouy",
  notWords: "cit conf etc hoc nunc oct orbi ovo qua situ urbi",
  // Symbols and Roman numerals.
  skip: /\|\||--/,
  // Every metric prefix on every unit.
  doubtfulPrefixes: ["Um", "Ui"],
  wordLists: ["an-array-of-french-words/index.json"],
};
