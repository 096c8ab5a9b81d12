import type { VNode } from "preact";
import type { Guess } from "../../../worker/api";
import { Loaded, useLoad } from "../../app/load";
import { withFinalSigma } from "../../text/alphabet";
import { languageName } from "../../text/locale";
import { t } from "../../text/t";
import type { Deed } from "./asking";
import { Item, Items } from "./item";
import { callDesk } from "./session";
import { formatMoment } from "./wording";

const accepting = ({ language, word }: Guess): Deed => ({
  title: t("Accept"),
  text: t("“{word}” counts as a guess from now on. It never becomes an answer.", { word }),
  action: t("Accept"),
  work: () =>
    callDesk(({ operator }) => operator.guesses.$put({ json: { language, word } })).then(() => t("Word accepted.")),
});

const refusing = ({ language, word }: Guess, action: string, text: string): Deed => ({
  title: action,
  text,
  action,
  work: () =>
    callDesk(({ operator }) => operator.guesses.$delete({ query: { language, word } })).then(() => t("Word removed.")),
});

const written = ({ language, word }: Guess): VNode => (
  <span lang={language} translate={false}>
    {withFinalSigma(word)}
  </span>
);

export function Guesses(): VNode {
  const loaded = useLoad(() => callDesk(({ operator }) => operator.guesses.$get()), []);
  return (
    <Loaded from={loaded}>
      {({ suggested, accepted }) => (
        <>
          <h2>{t("Suggested words")}</h2>
          <p class="aside">
            {t(
              "Guesses that were refused, the most suggested first. They are shown as they are played, so some have no accents.",
            )}
          </p>
          <Items empty={t("No suggestions are waiting.")}>
            {suggested.map(({ players, latest, ...guess }) => (
              <Item
                key={guess.language + guess.word}
                title={written(guess)}
                notes={[
                  languageName(guess.language),
                  t("{count, plural, one {# player} other {# players}}, last on {time}", {
                    count: players,
                    time: formatMoment(latest),
                  }),
                ]}
                deeds={[
                  accepting(guess),
                  refusing(
                    guess,
                    t("Dismiss"),
                    t("The suggestions of “{word}” are deleted. Players can suggest it again.", { word: guess.word }),
                  ),
                ]}
                onChange={loaded.reload}
              />
            ))}
          </Items>
          <h2>{t("Accepted words")}</h2>
          <Items empty={t("No word has been accepted.")}>
            {accepted.map(({ acceptedAt, ...guess }) => (
              <Item
                key={guess.language + guess.word}
                title={written(guess)}
                notes={[languageName(guess.language), formatMoment(acceptedAt)]}
                deeds={[
                  refusing(
                    guess,
                    t("Remove"),
                    t("“{word}” is refused again. Games in which it was played stand.", { word: guess.word }),
                  ),
                ]}
                onChange={loaded.reload}
              />
            ))}
          </Items>
        </>
      )}
    </Loaded>
  );
}
