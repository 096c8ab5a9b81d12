// The set that is being made. It outlives a reload, and is forgotten once the set exists.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GameName, LanguageCode } from "../../../worker/api";
import { load, store } from "../../ui/storage";

export type Row = { word: string; hint: string };

export type Listing = { words: Row[]; skipped: { line: number; text: string; reason: string }[] };

export type Draft = {
  title: string;
  text: string;
  anyGuess: boolean;
  game?: GameName;
  language?: LanguageCode;
  /** Once the preview has been edited, it takes the place of `text`. */
  edited?: Listing;
};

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
