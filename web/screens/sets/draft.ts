// The set that is being made. It outlives a reload, and is forgotten once the set exists.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GameName, ListChoices, SetLanguage } from "../../../worker/api";
import { load, store } from "../../ui/storage";

/** `word` is as written. `form` is what is played of one with alternatives, such as "cansado/a". */
export type Row = { word: string; hint: string; form?: string };

/** A draft that was stored by 1.0.0 has no doubts, and no `word` or `hint` in what it left out. */
export type Listing = {
  words: Row[];
  skipped: { line: number; text: string; reason: string; word?: string; hint?: string }[];
  doubts?: string[];
};

type Written = { word: string; spelling: string; hint: string };

export const rowOf = ({ word, spelling, hint }: Written): Row => ({
  word: spelling,
  hint,
  ...(spelling.toLowerCase() !== word && { form: word }),
});

/** A row as the Worker takes it. */
export const sentAs = ({ word, hint, form }: Row): { word: string; spelling?: string; hint: string } =>
  form?.trim() ? { word: form, spelling: word, hint } : { word, hint };

export type ListDraft = {
  text: string;
  /** Where the teacher has changed how `text` is read. */
  choices?: Partial<ListChoices>;
  /** Once the preview has been edited, it takes the place of `text`. */
  edited?: Listing;
};

export type ListProps = { list: ListDraft; onChange(changes: Partial<ListDraft>): void };

export type Draft = ListDraft & { title: string; anyGuess: boolean; game?: GameName; language?: SetLanguage };

const KEY = "set-draft";

export const BLANK: Draft = { title: "", text: "", anyGuess: true };

function recall(): Draft {
  const stored = load(KEY) as Partial<Draft> | null;
  const isSound =
    [stored?.title, stored?.text].every((text) => typeof text === "string") &&
    (!stored?.edited || [stored.edited.words, stored.edited.skipped].every(Array.isArray));
  return isSound ? { ...BLANK, ...stored } : BLANK;
}

export const draft = signal(recall());

export function replaceDraft(next: Draft): void {
  draft.value = next;
  store(KEY, next);
}

export const changeDraft = (changes: Partial<Draft>): void => replaceDraft({ ...draft.value, ...changes });

const PAUSE_MS = 400;

/** `value` as it was when it last stood still, so that typing does not send a request for every key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}
