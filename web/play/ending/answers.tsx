import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { forCapitals } from "../../text/alphabet";
import { DOT } from "../../text/lists";
import { t } from "../../text/t";

/** The answers as they are written, for a heading in capitals. */
export const writtenAnswers = ({ words = [] }: Pick<Game, "words">): string =>
  forCapitals(words.map(({ spelling }) => spelling).join(" "));

const CREDITS = {
  oxford: t("From Oxford Dictionaries, © Oxford University Press"),
  wordnet: t("From WordNet"),
  model: t("Written for this game by an AI model"),
  site: t("This site’s own definition"),
};

/** What the answers mean. Each of several gets only its first sense, so that the rest of the result stays in reach. */
export function Definitions({
  game: { language, words = [] },
}: {
  game: Pick<Game, "language" | "words">;
}): VNode | null {
  const several = words.length > 1;
  const defined = words.filter(({ definitions }) => definitions.length > 0);
  if (defined.length === 0) return null;
  return (
    <div class="definitions">
      {defined.flatMap(({ word, definitions }) =>
        definitions.slice(0, several ? 1 : undefined).map(({ partOfSpeech, text }) => (
          <p key={word + text}>
            {several && (
              <b lang={language} translate={false}>
                {forCapitals(word)}{" "}
              </b>
            )}
            <i>{partOfSpeech}</i> {text}
          </p>
        )),
      )}
      <p class="aside">{[...new Set(defined.map((each) => CREDITS[each.definitionSource!]))].join(DOT)}</p>
    </div>
  );
}

export const isDefined = ({ words = [] }: Game): boolean => words.every(({ definitionSource }) => definitionSource);

/** Links each answer to its language's Wiktionary, where the game has no definitions of its own. */
export function LookUp({ game }: { game: Game }): VNode | null {
  if (isDefined(game)) return null;
  const { language, words = [] } = game;
  const links = words.map(({ spelling }) => (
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
  ));
  return words.length > 1 ? (
    <details class="look-up">
      <summary class="aside">{t("Look them up in Wiktionary")}</summary>
      {links}
    </details>
  ) : (
    <p class="look-up">
      <span class="aside">{t("Look it up in Wiktionary:")}</span> {links}
    </p>
  );
}
