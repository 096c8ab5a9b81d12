import { outshines, type Lookup, type Rank, type Recipe } from "../../recipe";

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

const BEFORE_I: Record<string, string> = { c: "qu", g: "gu", ç: "c" };

/** `vaquinha`, `pezinho`. The dictionary has many, but not all. Only a word with a plural has them. */
function diminutivesOf(root: string, { rank }: Lookup): string[] {
  if (!/[aoáéêóô]$/.test(root) || rank(`${root}s`) === Infinity) return [];
  const stem = /[^ã][ao]$/.test(root) ? root.slice(0, -1).replace(/[cgç]$/, (last) => BEFORE_I[last]!) : `${root}z`;
  const diminutive = `${stem}inh${root.endsWith("a") ? "a" : "o"}`;
  return [diminutive, `${diminutive}s`];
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
  derive: diminutivesOf,
};
