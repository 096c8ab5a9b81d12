import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { addDays, monthOf } from "../../../worker/common/days";
import { MOST_CALENDAR_WORDS } from "../../../worker/common/limits";
import type { ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Page } from "../../ui/page";
import { BLANK, keptDraft, wordsToSend, type Draft, type Listing } from "../sets/draft";
import { ListEditor } from "../sets/list-editor";
import { useCalendar } from "./requests";

/** `id` is the daily that the words are for. `sentOn` is its revision when they were sent, while no reply has come. */
const kept = keptDraft<Draft & { id?: string; sentOn?: string }>("more-words-draft", BLANK);

export function AddWords({ id }: { id: string }): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const loaded = useCalendar(id);
  const held = useLoad(() => api.call((routes) => routes.sets[":id"].words.$get({ param: { id } })), [id]);
  const today = clock.today.value;
  const list = kept.draft.value.id === id ? kept.draft.value : { ...BLANK, sentOn: undefined };
  const change = (changes: Partial<Draft>): void => kept.replaceDraft({ ...list, ...changes, id });

  async function add(listing: Listing): Promise<void> {
    const json = { words: wordsToSend(listing, change), revision: list.sentOn ?? loaded.data!.revision, today };
    kept.changeDraft({ sentOn: json.revision });
    const { lastDay } = await api
      .call((routes) => routes.sets[":id"].words.$post({ param: { id }, json }))
      .catch(async (error: ApiError) => {
        if (error.code === "stale") await Promise.all([loaded.reload(), held.reload()]);
        if (!error.temporary) kept.changeDraft({ sentOn: undefined });
        throw error;
      });
    route(`/dailies/${id}?month=${monthOf(addDays(lastDay, 1 - json.words.length))}`, true);
    kept.replaceDraft(BLANK);
  }

  return (
    <Page title={t("Add words")} lead={loaded.data?.title}>
      <Loaded from={loaded}>
        {({ game, language, size, lastDay }) => (
          <>
            <p>
              {lastDay < today
                ? t("The first of them will be today's word.")
                : t("They will follow the last word, from {day}.", {
                    day: formatDay(addDays(lastDay, 1), { dateStyle: "long" }),
                  })}{" "}
              {t("There is space for {count} more.", { count: MOST_CALENDAR_WORDS - size })}
            </p>
            <ListEditor withLines held={held.data?.words} list={list} onChange={change} game={game} language={language}>
              {(listing) => (
                <div class="actions create">
                  <ActionButton work={() => add(listing)}>{t("Add them to the calendar")}</ActionButton>
                </div>
              )}
            </ListEditor>
          </>
        )}
      </Loaded>
      <a class="button" href={`/dailies/${id}`}>
        {t("See the calendar")}
      </a>
    </Page>
  );
}
