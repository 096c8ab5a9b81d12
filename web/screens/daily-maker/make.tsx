import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { isDay } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Confirm, type Question } from "../../ui/confirm";
import { Page } from "../../ui/page";
import { BLANK, keptDraft, wordsToSend, type Draft, type Listing } from "../sets/draft";
import { ListEditor } from "../sets/list-editor";
import { RulesChoice, rulesOf } from "../sets/rules";
import { CHOSEN_WORD_GAMES } from "../shared/options";
import { AccentField, FirstDayField, TextField, USUAL_ACCENT, warningOfPast } from "./fields";

/** With no `firstDay`, it begins on the day when it is made. */
type DailyDraft = Draft & { accent: string; firstDay?: string };

const BLANK_DAILY: DailyDraft = { ...BLANK, anyGuess: false, accent: USUAL_ACCENT };
const USUAL_TITLE = t("Our daily word");

const { draft, changeDraft, replaceDraft } = keptDraft("daily-draft", BLANK_DAILY);

export function Make(): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const [question, setQuestion] = useState<Question>();
  const today = clock.today.value;
  const { title, accent, firstDay = today } = draft.value;
  const rules = rulesOf(draft.value, CHOSEN_WORD_GAMES);

  async function create(listing: Listing): Promise<void> {
    const words = wordsToSend(listing, changeDraft);
    const json = { ...rules, title: title.trim() || USUAL_TITLE, accent, firstDay, words };
    const { id } = await api.callInTurn((routes) => routes.sets.$post({ json }));
    route(`/dailies/${id}/link`, true);
    replaceDraft(BLANK_DAILY);
  }

  async function createOrAsk(listing: Listing): Promise<void> {
    if (!isDay(firstDay)) throw new Error(t("Choose the first day."));
    const text = warningOfPast(firstDay, today);
    if (!text) return create(listing);
    setQuestion({ title: t("Begin in the past"), text, action: t("Make it anyway"), work: () => create(listing) });
  }

  return (
    <Page title={t("Make a daily")} lead={t("Paste a list, and get a link that has a new word every day.")}>
      <TextField
        label={t("Title")}
        placeholder={USUAL_TITLE}
        value={title}
        onChange={(typed) => changeDraft({ title: typed })}
      />
      <AccentField value={accent} onChange={(chosen) => changeDraft({ accent: chosen })} />
      <FirstDayField value={firstDay} onChange={(chosen) => changeDraft({ firstDay: chosen })} />
      <RulesChoice
        games={CHOSEN_WORD_GAMES}
        rules={rules}
        anyGuessHint={t("Names and words that are in no dictionary count too.")}
        onChange={changeDraft}
      />
      <ListEditor withLines list={draft.value} onChange={changeDraft} game={rules.game} language={rules.language}>
        {(listing) => (
          <div class="actions create">
            <ActionButton work={() => createOrAsk(listing)}>{t("Make the daily")}</ActionButton>
          </div>
        )}
      </ListEditor>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}
