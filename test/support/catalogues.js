import { existsSync } from "node:fs";
import { LANGUAGE_CODES } from "../../worker/words/languages";

/** The languages of the interface. Any other has only words. */
export const TRANSLATED = LANGUAGE_CODES.filter((code) =>
  existsSync(new URL(`../../web/text/${code}.po`, import.meta.url)),
);
