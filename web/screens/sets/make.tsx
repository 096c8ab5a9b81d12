import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import type { GameName, LanguageCode } from "../../../worker/api";
import { useApp } from "../../app/app";
import { WORDS_LANGUAGE } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { definitionOf } from "../../games";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Confirm, type Question } from "../../ui/confirm";
import { Page } from "../../ui/page";
import { CHOSEN_WORD_GAMES, CHOSEN_WORD_OPTIONS, LANGUAGE_OPTIONS } from "../shared/options";
import { BLANK, changeDraft, draft, replaceDraft, type Listing, useSettled } from "./draft";
import { Paste, readList } from "./paste";
import { Preview } from "./preview";

export function Make(): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const [question, setQuestion] = useState<Question>();
  const { title, text, anyGuess, edited, language = WORDS_LANGUAGE } = draft.value;
  const game = CHOSEN_WORD_GAMES.find((each) => each === draft.value.game) ?? CHOSEN_WORD_GAMES[0]!;
  const usualTitle = t("Words of {day}", { day: formatDay(clock.today.value) });

  const settled = useSettled(text);
  const read = useLoad(async () => (settled.trim() ? readList(api, settled, language) : null), [settled, language]);
  // A preview of older text must not become the set.
  const pasted = settled === text ? read : { reload: read.reload };
  const listing = edited ?? pasted.data;

  async function create({ words: rows, skipped }: Listing): Promise<void> {
    const words = rows.filter(({ word, hint }) => (word + hint).trim()).map(({ word, hint }) => ({ word, hint }));
    // A refusal gives a word's number, which must be the one on screen.
    if (words.length < rows.length) changeDraft({ edited: { words, skipped } });
    const json = { title: title.trim() || usualTitle, game, language, anyGuess, words };
    const { id } = await api.callInTurn((routes) => routes.sets.$post({ json }));
    route(`/sets/${id}/code`, true);
    replaceDraft(BLANK);
  }

  const startAgain: Question = {
    title: t("Paste another list"),
    text: t("Your changes to these words will be lost."),
    action: t("Discard"),
    work: async () => changeDraft({ edited: undefined }),
  };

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
        options={CHOSEN_WORD_OPTIONS}
        value={game}
        onChange={(chosen) => changeDraft({ game: chosen })}
      />
      <Choice<LanguageCode>
        legend={t("Language of the words")}
        options={LANGUAGE_OPTIONS}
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
      <div class="field">
        {edited ? (
          <button onClick={() => setQuestion(startAgain)}>{startAgain.title}</button>
        ) : (
          <Paste language={language} />
        )}
        {!listing &&
          text.trim() &&
          (pasted.error?.temporary === false ? (
            <p class="error" role="alert">
              {pasted.error.message}
            </p>
          ) : (
            <Loaded from={pasted}>{() => null}</Loaded>
          ))}
      </div>
      {listing && (
        <div class="preview">
          <Preview listing={listing} game={game} language={language} />
          <div class="actions create">
            <ActionButton work={() => create(listing)}>{t("Make the set")}</ActionButton>
          </div>
        </div>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}
