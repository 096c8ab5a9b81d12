import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { GameName } from "../../../worker/api";
import { useApp } from "../../app/app";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Page } from "../../ui/page";
import { CHOSEN_WORD_GAMES } from "../shared/options";
import { BLANK, changeDraft, draft, replaceDraft, wordsToSend, type Listing } from "./draft";
import { ListEditor } from "./list-editor";
import { RulesChoice, rulesOf } from "./rules";

const GAMES: GameName[] = [...CHOSEN_WORD_GAMES, "spell"];

export function Make(): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const { title } = draft.value;
  const rules = rulesOf(draft.value, GAMES);
  const usualTitle = t("Words of {day}", { day: formatDay(clock.today.value) });

  async function create(shown: Listing): Promise<void> {
    const json = { ...rules, title: title.trim() || usualTitle, words: wordsToSend(shown, changeDraft) };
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
      <RulesChoice
        games={GAMES}
        rules={rules}
        anyGuessHint={t("A misspelling uses a try, and you see it.")}
        onChange={changeDraft}
      />
      <ListEditor list={draft.value} onChange={changeDraft} game={rules.game} language={rules.language}>
        {(listing) => (
          <div class="actions create">
            <ActionButton work={() => create(listing)}>{t("Make the set")}</ActionButton>
          </div>
        )}
      </ListEditor>
    </Page>
  );
}
