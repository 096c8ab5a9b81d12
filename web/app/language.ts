import type { LanguageCode, Languages } from "../../worker/api";
import { LANGUAGE_CODES } from "../../worker/words/languages";
import { INTERFACE_LANGUAGE, INTERFACE_LANGUAGES } from "../text/language";
import { languageName } from "../text/locale";
import { IS_FRAME } from "../ui/framed";
import { load, store } from "../ui/storage";
import type { Api } from "./api";

const known = (code: unknown): LanguageCode | undefined => LANGUAGE_CODES.find((each) => each === code);

/** The language of the player's words, or of a frame's. Like the interface's, it changes only with a new load of the page. */
export const WORDS_LANGUAGE =
  known(IS_FRAME ? new URLSearchParams(location.search).get("language") : load("words")) ?? INTERFACE_LANGUAGE;

/** An address may name another language, which holds for that screen alone. */
export const languageIn = (query: Record<string, string | undefined>): LanguageCode =>
  known(query.language) ?? WORDS_LANGUAGE;

/** A language's name, unless it goes without saying. */
export const foreignName = (language: LanguageCode): string | false =>
  (language !== INTERFACE_LANGUAGE || language !== WORDS_LANGUAGE) && languageName(language);

export const LANGUAGES_IN_USE: Languages = { words: WORDS_LANGUAGE, interface: INTERFACE_LANGUAGE };

const UNSENT = "languages-unsent";

/** index.html reads `interface`. */
function storeLanguages(words: LanguageCode, ofInterface: LanguageCode): void {
  store("words", words);
  store("interface", ofInterface);
}

/** Tells the server of a new choice, so that a recovery link that was saved earlier brings it too. */
export async function sendLanguages(api: Api): Promise<void> {
  if (!load(UNSENT)) return;
  await api.call((routes) => routes.recovery.languages.$put({ json: LANGUAGES_IN_USE }));
  store(UNSENT, false);
}

/** Takes on a recovered player's languages. A choice made on this device stays, unless it was another player's. */
export function recoverLanguages({ words, interface: wanted }: Languages, replacesPlayer: boolean): void {
  if (load("interface") && !replacesPlayer) return;
  storeLanguages(words, INTERFACE_LANGUAGES.includes(wanted) ? wanted : INTERFACE_LANGUAGE);
}

/** Keeps the player's choice, and loads the same screen in it. */
export function chooseLanguages(words: LanguageCode, ofInterface: LanguageCode): void {
  store(UNSENT, true);
  reloadIn(words, ofInterface);
}

function reloadIn(words: LanguageCode, ofInterface: LanguageCode): void {
  storeLanguages(words, ofInterface);
  const address = new URL(location.href);
  address.searchParams.delete("language");
  history.replaceState(null, "", address);
  location.reload();
}

/** A browser may be new to a player, or have lost its storage. Someone who has only played in English stays there. */
export async function keepToEnglish(api: Api): Promise<void> {
  const hasPlayed = async (language: LanguageCode): Promise<boolean> =>
    (await api.call((routes) => routes.me.$get({ query: { language } }))).stats.some(({ played }) => played > 0);
  if ((await hasPlayed("en")) && !(await hasPlayed(INTERFACE_LANGUAGE))) reloadIn("en", "en");
}
