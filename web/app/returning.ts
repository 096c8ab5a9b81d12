import type { LanguageCode } from "../../worker/api";
import { INTERFACE_LANGUAGE } from "../text/language";
import type { App } from "./app";
import { chooseLanguages } from "./choose-language";

/** A browser may be new to a player, or have lost its storage. Someone who has only played in English stays there. */
export async function keepToEnglish({ api }: App): Promise<void> {
  const hasPlayed = async (language: LanguageCode): Promise<boolean> =>
    (await api.call((routes) => routes.me.$get({ query: { language } }))).stats.some(({ played }) => played > 0);
  if ((await hasPlayed("en")) && !(await hasPlayed(INTERFACE_LANGUAGE))) chooseLanguages("en", "en");
}
