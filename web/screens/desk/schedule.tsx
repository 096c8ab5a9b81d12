import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Schedule as Listing } from "../../../worker/api";
import { WORDS_LANGUAGE } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { CHOSEN_WORD_GAMES, CHOSEN_WORD_OPTIONS, LANGUAGE_OPTIONS } from "../shared/options";
import { useAsk, type Deed } from "./asking";
import { Item, Items } from "./item";
import { callDesk } from "./session";
import { formatDate, variantName } from "./wording";

type ScheduledWord = Listing["words"][number];

const FIRST_PAGE = { page: "0" };

async function fetchFrom(page: number): Promise<Listing> {
  const listing = await callDesk((routes) => routes.operator.schedule.$get({ query: { page: `${page}` } }));
  if (!listing.hasMore) return listing;
  const rest = await fetchFrom(page + 1);
  return { ...rest, words: [...listing.words, ...rest.words] };
}

const dailyName = (scheduled: ScheduledWord): string => `${variantName(scheduled)} · ${formatDate(scheduled.day)}`;

const scheduling = (scheduled: ScheduledWord, replaced: ScheduledWord | undefined): Deed => ({
  title: t("Schedule the word"),
  text: [
    t("“{word}” becomes the answer of this daily: {daily}.", { word: scheduled.word, daily: dailyName(scheduled) }),
    replaced && t("It replaces “{word}”.", { word: replaced.word }),
    t("It need not be in the word list, so check its spelling. It cannot be changed once that date begins anywhere."),
  ]
    .filter(Boolean)
    .join(" "),
  action: t("Schedule the word"),
  work: () =>
    callDesk((routes) => routes.operator.schedule.$put({ query: FIRST_PAGE, json: scheduled })).then(() =>
      t("Word scheduled."),
    ),
});

const removing = ({ word, line, ...query }: ScheduledWord): Deed => ({
  title: t("Remove"),
  text: t("This daily gets its usual secret word in place of “{word}”: {daily}.", {
    word,
    daily: dailyName({ word, line, ...query }),
  }),
  action: t("Remove"),
  work: () =>
    callDesk((routes) => routes.operator.schedule.$delete({ query: { ...query, ...FIRST_PAGE } })).then(() =>
      t("Word removed."),
    ),
});

function NewWord({ firstDay, words, onChange }: Omit<Listing, "hasMore"> & { onChange(): unknown }): VNode {
  const ask = useAsk();
  const [scheduled, setScheduled] = useState<ScheduledWord>({
    game: CHOSEN_WORD_GAMES[0]!,
    language: WORDS_LANGUAGE,
    day: firstDay,
    word: "",
    line: "",
  });
  const change = (part: Partial<ScheduledWord>): void => setScheduled((before) => ({ ...before, ...part }));
  const bound = (field: "day" | "word" | "line") => ({
    value: scheduled[field],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => change({ [field]: currentTarget.value }),
  });

  function submit(event: Event): void {
    event.preventDefault();
    const replaced = words.find((each) => dailyName(each) === dailyName(scheduled));
    const deed = scheduling(scheduled, replaced);
    ask({ ...deed, work: () => deed.work().then((done) => (change({ word: "", line: "" }), done)) }, onChange);
  }

  return (
    <form class="card" onSubmit={submit}>
      <Choice
        legend={t("Game")}
        options={CHOSEN_WORD_OPTIONS}
        value={scheduled.game}
        onChange={(game) => change({ game })}
      />
      <Choice
        legend={t("Language")}
        options={LANGUAGE_OPTIONS}
        value={scheduled.language}
        onChange={(language) => change({ language })}
      />
      <label class="labelled">
        {t("Date")}
        <input type="date" required min={firstDay} max="9999-12-31" {...bound("day")} />
      </label>
      <label class="labelled">
        {t("The answer")}
        <input required autocomplete="off" autocapitalize="none" lang={scheduled.language} {...bound("word")} />
      </label>
      <label class="labelled">
        {t("A line to show at the end (optional)")}
        <input autocomplete="off" {...bound("line")} />
      </label>
      <button class="primary">{t("Schedule the word")}</button>
    </form>
  );
}

export function Schedule(): VNode {
  const loaded = useLoad(() => fetchFrom(0), []);
  return (
    <Loaded from={loaded}>
      {({ firstDay, words }) => (
        <>
          <h2>{t("Scheduled words")}</h2>
          <p class="aside">
            {t("Choose the answer of a classic daily, from {day} on. No other day's answer moves.", {
              day: formatDate(firstDay),
            })}
          </p>
          <NewWord firstDay={firstDay} words={words} onChange={loaded.reload} />
          <Items empty={t("No word is scheduled.")}>
            {words.map((scheduled) => (
              <Item
                key={dailyName(scheduled)}
                title={<bdi lang={scheduled.language}>{scheduled.word}</bdi>}
                notes={[dailyName(scheduled), scheduled.day < firstDay && t("Its date has begun, so it stays.")]}
                deeds={[scheduled.day >= firstDay && removing(scheduled)]}
                onChange={loaded.reload}
              >
                {scheduled.line && <bdi>{scheduled.line}</bdi>}
              </Item>
            ))}
          </Items>
        </>
      )}
    </Loaded>
  );
}
