import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { GameName } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { definitionOf } from "../../games";
import { t } from "../../text/t";
import { Icon } from "../../ui/icon";
import { sentAs, type Listing, type ListSettings, type Row, useSettled } from "./draft";

type Verdict = { game: GameName; fault?: string; maskedHint?: string; form?: string };

export const MaskNote = ({ hint, isDaily }: { hint: string; isDaily?: boolean }): VNode => (
  <>
    {isDaily ? t("Players will see:") : t("Pupils will see:")} <bdi translate={false}>{hint}</bdi>
  </>
);

/** `held` is the words of the calendar that these will join. One may be repeated on purpose, so it is only pointed out. */
type Props = ListSettings & { listing: Listing; held?: string[]; onEdit(edited: Listing): void };

/** What the Worker says of each row. A verdict is kept while other rows are edited, so that the list stays still. */
function useVerdicts({ listing, game, language }: Props): { verdictOf(row: Row): Verdict | undefined; error?: Error } {
  const { api } = useApp();
  const known = useRef(new Map<string, Verdict>()).current;
  const keyOf = (row: Row): string => JSON.stringify([game, language, sentAs(row)]);
  const { error } = useLoad(async () => {
    const words = listing.words.filter((row) => !known.has(keyOf(row)));
    if (words.length === 0) return;
    const json = { game, language, words: words.map(sentAs) };
    const { verdicts } = await api.call((routes) => routes.sets.check.$post({ json }));
    verdicts.forEach((verdict, at) => known.set(keyOf(words[at]!), verdict));
  }, [game, language, useSettled(listing.words)]);
  return { verdictOf: (row) => known.get(keyOf(row)), error };
}

export function Preview(props: Props): VNode {
  const { listing, game, language, withLines, held = [], onEdit } = props;
  const { words, skipped } = listing;
  const { verdictOf, error } = useVerdicts(props);
  const list = useRef<HTMLOListElement>(null);
  const edit = (changes: Partial<Listing>): void => onEdit({ ...listing, ...changes });
  const change = (index: number, changes: Partial<Row>): void =>
    edit({ words: words.with(index, { ...words[index]!, ...changes }) });

  /** A line that was left out comes back as a row, where it can be corrected. */
  function add(line?: Listing["skipped"][number]): void {
    const { word = line?.text ?? "", hint = "", ending } = line ?? {};
    edit({ words: [...words, { word, hint, line: ending }], skipped: skipped.filter((other) => other !== line) });
    setTimeout(() => list.current?.querySelector<HTMLElement>("li:last-child input")?.focus());
  }

  return (
    <>
      {skipped.length > 0 && (
        <section class="card skipped">
          <h2>{t("{count, plural, one {# line} other {# lines}} left out", { count: skipped.length })}</h2>
          <ul class="members">
            {skipped.map((line, at) => (
              <li key={at}>
                <div>
                  <bdi translate={false}>{line.text}</bdi>
                  <p class="aside">{t("Line {line}: {reason}", { line: line.line, reason: line.reason })}</p>
                </div>
                <button aria-label={t("Edit {text}", { text: line.text })} onClick={() => add(line)}>
                  {t("Edit")}
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      <h2>{t("{count, plural, one {# word} other {# words}}", { count: words.length })}</h2>
      <ol ref={list} class="rows">
        {words.map((row, index) => {
          const number = index + 1;
          const {
            fault,
            maskedHint,
            form,
            game: playedAs = game,
          } = row.word || row.hint || row.line ? (verdictOf(row) ?? {}) : {};
          const isRepeat = held.includes((row.form ?? form ?? row.word).trim().normalize().toLocaleLowerCase(language));
          return (
            <li key={index}>
              <input
                aria-label={t("Word {number}", { number })}
                aria-invalid={Boolean(fault)}
                aria-describedby={`note-${number}`}
                lang={language === "other" ? "" : language}
                dir="auto"
                autocapitalize="none"
                value={row.word}
                onInput={(event) => change(index, { word: event.currentTarget.value, form: undefined })}
              />
              <input
                aria-label={t("Hint {number}", { number })}
                placeholder={t("Hint")}
                dir="auto"
                value={row.hint}
                onInput={(event) => change(index, { hint: event.currentTarget.value })}
              />
              <button
                class="tool remove"
                aria-label={t("Remove word {number}", { number })}
                onClick={() => edit({ words: words.toSpliced(index, 1) })}
              >
                <Icon name="close" />
              </button>
              {withLines && (
                <input
                  class="end-line"
                  aria-label={t("Line at the end of game {number}", { number })}
                  placeholder={t("Line at the end")}
                  dir="auto"
                  value={row.line ?? ""}
                  onInput={(event) => change(index, { line: event.currentTarget.value })}
                />
              )}
              {(row.form ?? form) !== undefined && (
                <label class="form aside">
                  {t("Played as")}
                  <input
                    aria-label={t("Word {number} is played as", { number })}
                    dir="auto"
                    autocapitalize="none"
                    placeholder={form}
                    value={row.form ?? form}
                    onInput={(event) => change(index, { form: event.currentTarget.value })}
                  />
                </label>
              )}
              <p id={`note-${number}`} class={fault || isRepeat ? "error" : "aside"}>
                {fault ??
                  [
                    isRepeat && t("This word is already in the list."),
                    playedAs !== game && t("Will be played as {game}.", { game: definitionOf(playedAs).title }),
                  ]
                    .filter(Boolean)
                    .map((note) => `${note} `)}
                {!fault && maskedHint && <MaskNote hint={maskedHint} isDaily={withLines} />}
              </p>
            </li>
          );
        })}
      </ol>
      <p class="error" role="alert">
        {error && `${error.message} ${t("The words have not all been checked.")}`}
      </p>
      <button onClick={() => add()}>{t("Add a word")}</button>
    </>
  );
}
