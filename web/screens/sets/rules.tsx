// The choices that a set and a daily share.
import type { VNode } from "preact";
import type { GameName, SetLanguage } from "../../../worker/api";
import { WORDS_LANGUAGE } from "../../app/language";
import { definitionOf } from "../../games";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { LANGUAGE_OPTIONS } from "../shared/options";
import type { Draft } from "./draft";

type Rules = { game: GameName; language: SetLanguage; anyGuess: boolean };

/** A draft's choices, where they are among `games` and go together. */
export function rulesOf({ game: chosen, language = WORDS_LANGUAGE, anyGuess }: Draft, games: GameName[]): Rules {
  const game = games.find((each) => each === chosen) ?? games[0]!;
  return { game, language: language === "other" && game !== "spell" ? WORDS_LANGUAGE : language, anyGuess };
}

type Props = { games: GameName[]; rules: Rules; anyGuessHint: string; onChange(changes: Partial<Rules>): void };

export function RulesChoice({ games, rules: { game, language, anyGuess }, anyGuessHint, onChange }: Props): VNode {
  const takesAnyLanguage = game === "spell";
  return (
    <>
      <Choice<GameName>
        legend={t("Game")}
        options={games.map((each) => [each, definitionOf(each).title])}
        hint={takesAnyLanguage ? t("Pupils see the hint and type the word. Accents count.") : undefined}
        value={game}
        onChange={(chosen) => onChange({ game: chosen })}
      />
      <Choice<SetLanguage>
        legend={t("Language of the words")}
        options={takesAnyLanguage ? [...LANGUAGE_OPTIONS, ["other", t("Another language")]] : LANGUAGE_OPTIONS}
        value={language}
        onChange={(chosen) => onChange({ language: chosen })}
      />
      {definitionOf(game).dictionary && (
        <Choice
          legend={t("What counts as a guess")}
          hint={anyGuess ? anyGuessHint : t("A misspelling is refused, and costs nothing.")}
          options={[
            ["any", t("Any letters")],
            ["real", t("Real words only")],
          ]}
          value={anyGuess ? "any" : "real"}
          onChange={(chosen) => onChange({ anyGuess: chosen === "any" })}
        />
      )}
    </>
  );
}
