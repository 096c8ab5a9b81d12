import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { ListChoices } from "../../../worker/api";
import { MOST_KILOBYTES } from "../../../worker/common/limits";
import { ApiError, type Api } from "../../app/api";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import { rowOf, type Listing, type ListProps, type ListSettings } from "./draft";

const LARGEST_BYTES = MOST_KILOBYTES.list * 1024;

const tooLarge = (): ApiError =>
  new ApiError(
    t("This is too large: a list can have {kilobytes} KB at most. Copy just the words and paste them instead.", {
      kilobytes: MOST_KILOBYTES.list,
    }),
    "too_large",
  );

export type Reading = Listing & ListChoices & { rows: string[][] };

export async function readList(
  api: Api,
  text: string,
  settings: ListSettings & Partial<ListChoices>,
): Promise<Reading> {
  const json = { text, ...settings };
  if (new Blob([JSON.stringify(json)]).size > LARGEST_BYTES) throw tooLarge();
  const reading = await api.call((routes) => routes.sets.preview.$post({ json }));
  return { ...reading, words: reading.words.map(rowOf) };
}

const firstLine = (text: string): string | undefined => text.trimStart().split("\n", 1)[0];

export function Paste({ list, onChange, ...settings }: ListProps & ListSettings): VNode {
  const { api } = useApp();
  const id = useId();
  const { error, run } = useAction();

  /** Choices outlive a correction further down, but not another list. */
  const retype = (text: string): void =>
    onChange(firstLine(text) === firstLine(list.text) ? { text } : { text, choices: undefined });

  /** A file is tried first, so that one that is refused does not replace what was typed. */
  async function take(file: File): Promise<void> {
    if (file.size > LARGEST_BYTES) throw tooLarge();
    const text = await file.text().catch(() => Promise.reject(new Error(t("This file could not be read."))));
    await readList(api, text, settings);
    onChange({ text, choices: undefined });
  }

  function choose(input: HTMLInputElement): void {
    const file = input.files?.[0];
    // Otherwise the same file could not be chosen again.
    if (file) run(() => take(file).finally(() => (input.value = "")));
  }

  return (
    <div class="field">
      <label for={id}>{t("Paste your words")}</label>
      <p id={`${id}-help`} class="aside">
        {settings.withLines
          ? t(
              "One word or phrase on each line, in the order of the days. A second column is its hint, and a third is shown when its game ends.",
            )
          : t("One word or phrase on each line. A second column is its hint or translation.")}
      </p>
      <textarea
        id={id}
        rows={6}
        spellcheck={false}
        autocapitalize="none"
        aria-describedby={`${id}-help`}
        value={list.text}
        onInput={(event) => retype(event.currentTarget.value)}
      />
      <label class="button file">
        {t("Or choose a CSV or text file")}
        <input class="unseen" type="file" onChange={(event) => choose(event.currentTarget)} />
      </label>
      <p class="error" role="alert">
        {error}
      </p>
    </div>
  );
}
