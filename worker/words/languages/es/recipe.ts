import type { Lookup, Recipe } from "../../recipe";

const BEFORE_I: Record<string, string> = { c: "qu", g: "gu", z: "c" };

/** `gatito`, `vaquita`, `ratoncito`. Only a word with a plural has them, and a consonant does not tell the gender. */
function diminutivesOf(root: string, { formsOf }: Lookup): string[] {
  const forms = formsOf(root);
  if (!forms.some((form) => form.endsWith("s")) || forms.some((form) => form.endsWith("ndo"))) return [];
  const stem = root.replace(/i?[aeo]$/, "").replace(/[cgz]$/, (last) => BEFORE_I[last]!);
  const stems = /[nré]$/.test(root) ? [`${root}c`] : root.endsWith("e") ? [stem, `${root}c`] : [stem];
  const genders = /[ao]$/.test(root) ? [root, ...forms].flatMap((form) => form.match(/[ao]$/) ?? []) : ["o", "a"];
  return stems.flatMap((each) => genders.flatMap((gender) => [`${each}it${gender}`, `${each}it${gender}s`]));
}

const PRONOUNS = ["me", "te", "se", "nos", "lo", "la", "le", "los", "las", "les"];

/** `hablarlo`, `quítame`: an infinitive or a regular imperative with its pronoun, which the dictionary has for few verbs. */
function withPronouns(root: string, { formsOf }: Lookup): string[] {
  const forms = /[aei]r$/.test(root) ? formsOf(root) : [];
  if (!forms.some((form) => form.endsWith("ndo"))) return [];
  const imperative = root.slice(0, -2) + (root.endsWith("ar") ? "a" : "e");
  const hosts = forms.includes(imperative) ? [root, imperative] : [root];
  return hosts.flatMap((host) => PRONOUNS.map((pronoun) => host + pronoun));
}

export const recipe: Recipe = {
  checksum: "5dbf13f97c77",
  dictionary: "dictionary-es",
  frequencies: ["@zxcvbn-ts/language-es-es"],
  vowels: "aeiouy",
  notWords: `abc adv apdo art atte avd avda ayto bibl caj cap cgo cit cta cte ctvo dicc dpto dto edit ejem etc fca fig
      geom gob gral gta hab imp impr incl ing inst izq lic loc mtro nro pbro pdta pdte plza ppal pral prof prov pza rdo
      reg rel rep rev rte rvdo sdad sig soc sra sres srta sta sto tfno tpo trad univ vol xto york`,
  // Irregular verb forms, which have no flags, and plurals that are listed only to take a prefix.
  guessOnly: /^\p{L}+(r[éá][ns]?|ía[ns]?|mos|[óí]|ron|ndo|l[oa]s?|rme|rte|rse|[ao]s\/[a-w]+)$/u,
  spellings: "colon",
  wordLists: ["an-array-of-spanish-words/index.json"],
  derive: (root, dictionary) => [...diminutivesOf(root, dictionary), ...withPronouns(root, dictionary)],
};
