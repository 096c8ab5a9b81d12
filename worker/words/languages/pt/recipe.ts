import { outshines, type Rank, type Recipe } from "../../recipe";

/** The dictionary leaves `casa` to `casar`, `jogador` to `jogar` and `sorte` to `sortir`. */
function isPortugueseNoun(form: string, stem: string, rank: Rank): boolean {
  // A participle is used in both genders, but `comida` or `mercado` in one.
  if (/[aií]d[oa]$/.test(form)) return outshines(form, form.slice(0, -1) + (form.endsWith("a") ? "o" : "a"), rank);
  if (/[aeo]$/.test(form) && outshines(form, stem, rank)) return true;
  const isFeminine = /(?<!ist)a$/.test(form) && (!/[aei]r$/.test(stem) || form.endsWith("dora"));
  if (isFeminine || /(inh[oa]|[^g][ae]m|[aei]r)$/.test(form)) return false;
  // Brazilians seldom use a verb's form in -s, so a plural in use gives a noun away.
  return rank(`${form.replace(/ão$/, "õe").replace(/[rz]$/, "$&e").replace(/l$/, "i").replace(/m$/, "n")}s`) < Infinity;
}

export const recipe: Recipe = {
  checksum: "60a2100f79bd",
  dictionary: "dictionary-pt",
  frequencies: ["@zxcvbn-ts/language-pt-br"],
  vowels: "aeiouy",
  notWords: "dpi etc",
  // Words never to suggest, and plurals that are listed only to take a diminutive.
  guessOnly: /Ý|[ao]s\/.*[OP]/,
  isRoot: isPortugueseNoun,
  spellings: "faca fórmula sabiá coco troco ira",
};
