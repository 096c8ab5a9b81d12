import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { t } from "../../text/t";

/** Links each answer to its language's Wiktionary, where the game has no definitions of its own. */
export function LookUp({ game: { language, words = [] } }: { game: Game }): VNode | null {
  if (words.every(({ definitionSource }) => definitionSource)) return null;
  return (
    <p class="look-up">
      <span class="aside">{t("Look it up in Wiktionary:")}</span>
      {words.map(({ spelling }) => (
        <a
          key={spelling}
          href={`https://${language}.wiktionary.org/wiki/${encodeURIComponent(spelling)}`}
          target="_blank"
          rel="noreferrer"
          lang={language}
          translate={false}
        >
          {spelling}
        </a>
      ))}
    </p>
  );
}
