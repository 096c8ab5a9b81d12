import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { GameName, SetLanguage } from "../../../worker/api";
import { useApp } from "../../app/app";
import { WORDS_LANGUAGE } from "../../app/language";
import { definitionOf } from "../../games";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { CHOSEN_WORD_GAMES, LANGUAGE_OPTIONS } from "../shared/options";
import { BLANK, changeDraft, draft, replaceDraft, sentAs, type Listing } from "./draft";
import { ListEditor } from "./list-editor";

const GAMES: GameName[] = [...CHOSEN_WORD_GAMES, "spell"];

export function Make(): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const { title, anyGuess } = draft.value;
  const game = GAMES.find((each) => each === draft.value.game) ?? GAMES[0]!;
  const takesAnyLanguage = game === "spell";
  const { language: wanted = WORDS_LANGUAGE } = draft.value;
  const language = wanted === "other" && !takesAnyLanguage ? WORDS_LANGUAGE : wanted;
  const usualTitle = t("Words of {day}", { day: formatDay(clock.today.value) });

  async function create(shown: Listing): Promise<void> {
    const words = shown.words.filter(({ word, hint }) => (word + hint).trim());
    // A refusal gives a word's number, which must be the one on screen.
    if (words.length < shown.words.length) changeDraft({ edited: { ...shown, words } });
    const json = { title: title.trim() || usualTitle, game, language, anyGuess, words: words.map(sentAs) };
    const { id } = await api.callInTurn((routes) => routes.sets.$post({ json }));
    route(`/sets/${id}/code`, true);
    replaceDraft(BLANK);
  }

  return (
    <Page title={t("Make a word set")} lead={t("Paste a list, give the class a code, and see who needs help.")}>
      <label class="field">
        {t("Title")}
        <input
          value={title}
          placeholder={usualTitle}
          onInput={(event) => changeDraft({ title: event.currentTarget.value })}
        />
      </label>
      <Choice<GameName>
        legend={t("Game")}
        options={GAMES.map((each) => [each, definitionOf(each).title])}
        hint={takesAnyLanguage ? t("Pupils see the hint and type the word. Accents count.") : undefined}
        value={game}
        onChange={(chosen) => changeDraft({ game: chosen })}
      />
      <Choice<SetLanguage>
        legend={t("Language of the words")}
        options={takesAnyLanguage ? [...LANGUAGE_OPTIONS, ["other", t("Another language")]] : LANGUAGE_OPTIONS}
        value={language}
        onChange={(chosen) => changeDraft({ language: chosen })}
      />
      {definitionOf(game).dictionary && (
        <Choice
          legend={t("What counts as a guess")}
          hint={
            anyGuess
              ? t("A misspelling uses a try, and you see it.")
              : t("A misspelling is refused, and costs nothing.")
          }
          options={[
            ["any", t("Any letters")],
            ["real", t("Real words only")],
          ]}
          value={anyGuess ? "any" : "real"}
          onChange={(chosen) => changeDraft({ anyGuess: chosen === "any" })}
        />
      )}
      <ListEditor list={draft.value} onChange={changeDraft} game={game} language={language}>
        {(listing) => (
          <div class="actions create">
            <ActionButton work={() => create(listing)}>{t("Make the set")}</ActionButton>
          </div>
        )}
      </ListEditor>
    </Page>
  );
}
