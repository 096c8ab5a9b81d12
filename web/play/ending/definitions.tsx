import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { t } from "../../text/t";

const CREDITS = {
  oxford: t("From Oxford Dictionaries, © Oxford University Press"),
  wordnet: t("From WordNet"),
  model: t("Written for this game by an AI model"),
  site: t("This site’s own definition"),
};

/** What the answers mean. Each of several gets only its first sense, so that the rest of the result stays in reach. */
export function Definitions({ game: { words = [] } }: { game: Game }): VNode | null {
  const several = words.length > 1;
  const defined = words.filter(({ definitions }) => definitions.length > 0);
  if (defined.length === 0) return null;
  return (
    <div class="definitions">
      {defined.flatMap(({ word, definitions }) =>
        definitions.slice(0, several ? 1 : undefined).map(({ partOfSpeech, text }) => (
          <p key={word + text}>
            {several && <b translate={false}>{word} </b>}
            <i>{partOfSpeech}</i> {text}
          </p>
        )),
      )}
      <p class="aside">{[...new Set(defined.map((each) => CREDITS[each.definitionSource!]))].join(" · ")}</p>
    </div>
  );
}
