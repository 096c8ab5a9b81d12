// A list that is being written. It outlives a reload, and is forgotten once the Worker has it.
import { signal, type ReadonlySignal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { GameName, ListChoices, SetLanguage } from "../../../worker/api";
import type { DRAFT_KEYS } from "../../app/saves";
import { load, store } from "../../ui/storage";

/** `word` is as written. `form` is what is played of one with alternatives, such as "cansado/a". Only a daily's has a `line`. */
export type Row = { word: string; hint: string; form?: string; line?: string };

/** A draft that was stored by 1.0.0 has no doubts, and no `word` or `hint` in what it left out. */
export type Listing = {
  words: Row[];
  skipped: { line: number; text: string; reason: string; word?: string; hint?: string; ending?: string }[];
  doubts?: string[];
};

type Written = { word: string; spelling: string; hint: string; line?: string };

export const rowOf = ({ word, spelling, hint, line }: Written): Row => ({
  word: spelling,
  hint,
  line,
  ...(spelling.toLowerCase() !== word && { form: word }),
});

/** A row as the Worker takes it. */
type Sent = { word: string; spelling?: string; hint: string; line?: string };

export const sentAs = ({ word, hint, form, line }: Row): Sent =>
  form?.trim() ? { word: form, spelling: word, hint, line } : { word, hint, line };

/** Blank rows leave the screen too, since a refusal gives a word's number. */
export function wordsToSend(shown: Listing, onChange: ListProps["onChange"]): Sent[] {
  const words = shown.words.filter(({ word, hint, line = "" }) => (word + hint + line).trim());
  if (words.length < shown.words.length) onChange({ edited: { ...shown, words } });
  return words.map(sentAs);
}

export type ListDraft = {
  text: string;
  /** Where the teacher has changed how `text` is read. */
  choices?: Partial<ListChoices>;
  /** Once the preview has been edited, it takes the place of `text`. */
  edited?: Listing;
};

/** `withLines` is for a daily, whose words may each have a line for the game's end. */
export type ListSettings = { game: GameName; language: SetLanguage; withLines?: boolean };

export type ListProps = { list: ListDraft; onChange(changes: Partial<ListDraft>): void };

export type Draft = ListDraft & { title: string; anyGuess: boolean; game?: GameName; language?: SetLanguage };

export const BLANK: Draft = { title: "", text: "", anyGuess: true };

function recall<Kept extends Draft>(key: string, blank: Kept): Kept {
  const stored = load(key) as Partial<Draft> | null;
  const isSound =
    [stored?.title, stored?.text].every((text) => typeof text === "string") &&
    (!stored?.edited || [stored.edited.words, stored.edited.skipped].every(Array.isArray));
  return isSound ? { ...blank, ...stored } : blank;
}

type KeptDraft<Kept> = {
  draft: ReadonlySignal<Kept>;
  replaceDraft(next: Kept): void;
  changeDraft(changes: Partial<Kept>): void;
};

export function keptDraft<Kept extends Draft>(key: (typeof DRAFT_KEYS)[number], blank: Kept): KeptDraft<Kept> {
  const draft = signal(recall(key, blank));
  function replaceDraft(next: Kept): void {
    draft.value = next;
    store(key, next);
  }
  return { draft, replaceDraft, changeDraft: (changes) => replaceDraft({ ...draft.value, ...changes }) };
}

export const { draft, replaceDraft, changeDraft } = keptDraft("set-draft", BLANK);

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
