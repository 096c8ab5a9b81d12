import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import compileModule, { type StringStructure } from "@messageformat/core/lib/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import { po, type GetTextTranslations } from "gettext-parser";
import { ROOT, type Use } from "./find";

/** The language in which the code is written. */
const SOURCE_LANGUAGE = "en";

const FOLDER = join(ROOT, "web/text");

/** Translations by context and then by their English. */
export type Catalogue = GetTextTranslations["translations"];

export const catalogueLanguages = (): string[] =>
  readdirSync(FOLDER).flatMap((name) => /^(.+)\.po$/.exec(name)?.[1] ?? []);

const cataloguePath = (language: string): string => join(FOLDER, `${language}.po`);

export const readCatalogue = (language: string): Catalogue =>
  po.parse(readFileSync(cataloguePath(language), "utf8")).translations;

export const translationOf = (catalogue: Catalogue, { source, context = "" }: Use): string =>
  catalogue[context]?.[source]?.msgstr[0] ?? "";

/** Rewrites a catalogue to hold just the messages in use, keeping its translations and translators' comments. */
export function updateCatalogue(language: string, uses: Use[]): void {
  const known = readCatalogue(language);
  const translations: Catalogue = { "": { "": { ...known[""]?.[""], msgid: "", msgstr: [""] } } };
  for (const use of uses) {
    const { source, context = "", path } = use;
    (translations[context] ??= {})[source] ??= {
      msgctxt: use.context,
      msgid: source,
      msgstr: [translationOf(known, use) || (language === SOURCE_LANGUAGE ? source : "")],
      comments: { translator: known[context]?.[source]?.comments?.translator, reference: path },
    };
  }
  const headers = { Language: language, "Content-Type": "text/plain; charset=utf-8" };
  writeFileSync(cataloguePath(language), po.compile({ charset: "utf-8", headers, translations }, { foldLength: 0 }));
}

const namesIn = (tokens: Token[]): string[] =>
  tokens.flatMap((token) => [
    ...("arg" in token ? [token.arg] : []),
    ...("cases" in token ? token.cases.flatMap((each) => namesIn(each.tokens)) : []),
  ]);

/** Why a translation cannot be used, if it cannot. */
export function faultOf(language: string, translation: string, { values }: Use): string | undefined {
  if (translation === "") return "is missing";
  try {
    new MessageFormat(language).compile(translation);
  } catch (error) {
    return `is not valid: ${(error as Error).message}`;
  }
  const [wanted, used] = [values, namesIn(parse(translation))].map((names) =>
    [...new Set(names)].toSorted().join(", "),
  );
  return wanted === used ? undefined : `must use {${wanted}}, but uses {${used}}`;
}

/** The translation, or the English while there is none. */
export const wordingOf = (catalogue: Catalogue, use: Use): string => translationOf(catalogue, use) || use.source;

/** The source of a module whose default export has a function for each message, under each language if several. */
export const compile = (languages: string | string[], messages: StringStructure): string =>
  compileModule(new MessageFormat(languages), messages);
