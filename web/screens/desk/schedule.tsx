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

type Entry = Listing["words"][number];

const slotName = (entry: Entry): string => `${variantName(entry)} · ${formatDate(entry.day)}`;

const scheduling = (entry: Entry, replaced: Entry | undefined): Deed => ({
  title: t("Schedule the word"),
  text: [
    t("“{word}” becomes the answer of this daily: {daily}.", { word: entry.word, daily: slotName(entry) }),
    replaced && t("It replaces “{word}”.", { word: replaced.word }),
    t("It need not be in the word list, so check its spelling. It cannot be changed once that date begins anywhere."),
  ]
    .filter(Boolean)
    .join(" "),
  action: t("Schedule the word"),
  work: () => callDesk((routes) => routes.operator.schedule.$put({ json: entry })).then(() => t("Word scheduled.")),
});

const removing = ({ word, line, ...query }: Entry): Deed => ({
  title: t("Remove"),
  text: t("This daily gets its usual secret word in place of “{word}”: {daily}.", {
    word,
    daily: slotName({ word, line, ...query }),
  }),
  action: t("Remove"),
  work: () => callDesk((routes) => routes.operator.schedule.$delete({ query })).then(() => t("Word removed.")),
});

function NewWord({ firstDay, words, onChange }: Listing & { onChange(): unknown }): VNode {
  const ask = useAsk();
  const [entry, setEntry] = useState<Entry>({
    game: CHOSEN_WORD_GAMES[0]!,
    language: WORDS_LANGUAGE,
    day: firstDay,
    word: "",
    line: "",
  });
  const change = (part: Partial<Entry>): void => setEntry((before) => ({ ...before, ...part }));
  const bound = (field: "day" | "word" | "line") => ({
    value: entry[field],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) => change({ [field]: currentTarget.value }),
  });

  function submit(event: Event): void {
    event.preventDefault();
    const replaced = words.find((each) => slotName(each) === slotName(entry));
    const deed = scheduling(entry, replaced);
    ask({ ...deed, work: () => deed.work().then((done) => (change({ word: "", line: "" }), done)) }, onChange);
  }

  return (
    <form class="card" onSubmit={submit}>
      <Choice
        legend={t("Game")}
        options={CHOSEN_WORD_OPTIONS}
        value={entry.game}
        onChange={(game) => change({ game })}
      />
      <Choice
        legend={t("Language")}
        options={LANGUAGE_OPTIONS}
        value={entry.language}
        onChange={(language) => change({ language })}
      />
      <label class="labelled">
        {t("Date")}
        <input type="date" required min={firstDay} max="9999-12-31" {...bound("day")} />
      </label>
      <label class="labelled">
        {t("The answer")}
        <input required autocomplete="off" autocapitalize="none" lang={entry.language} {...bound("word")} />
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
  const loaded = useLoad(() => callDesk((routes) => routes.operator.schedule.$get()), []);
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
            {words.map((entry) => (
              <Item
                key={slotName(entry)}
                title={<bdi lang={entry.language}>{entry.word}</bdi>}
                notes={[slotName(entry), entry.day < firstDay && t("Its date has begun, so it stays.")]}
                deeds={[entry.day >= firstDay && removing(entry)]}
                onChange={loaded.reload}
              >
                {entry.line && <bdi>{entry.line}</bdi>}
              </Item>
            ))}
          </Items>
        </>
      )}
    </Loaded>
  );
}
