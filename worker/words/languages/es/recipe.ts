import type { Recipe } from "../../recipe";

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
};
