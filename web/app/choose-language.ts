import type { LanguageCode } from "../../worker/api";
import { store } from "../ui/storage";

/** Keeps the player's choice, and loads the same screen in it. index.html reads `interface`. */
export function chooseLanguages(words: LanguageCode, ofInterface: LanguageCode): void {
  store("words", words);
  store("interface", ofInterface);
  const address = new URL(location.href);
  address.searchParams.delete("language");
  history.replaceState(null, "", address);
  location.reload();
}
