import type { LanguageCode } from "../../worker/api";
import { PAGE_ALPHABET, type Alphabet } from "../text/alphabet";
import { codeOnDemand, type Code } from "../ui/on-demand";

const allAlphabets = codeOnDemand(() => import("../text/all-alphabets"));

/** Only the interface's own alphabet is part of the first load. */
export function alphabetOf(language: LanguageCode): ReturnType<Code<Alphabet>> {
  if (language === PAGE_LANGUAGE) return { value: PAGE_ALPHABET };
  const { value, Failure } = allAlphabets();
  return { value: value?.find(({ code }) => code === language), Failure };
}
