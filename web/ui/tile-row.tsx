import type { VNode } from "preact";
import type { Mark } from "../../worker/api";
import { AlphabetContext, ALPHABETS, forCapitals, useAlphabet } from "../text/alphabet";
import { INTERFACE_LANGUAGE } from "../text/language";
import { t } from "../text/t";
import { MARK_NAMES, spokenLetter } from "./marks";

export type TileRowProps = { word: string; length?: number; marks?: Mark[]; state?: string };

export function TileRow({ word, length = word.length, marks, state = "" }: TileRowProps): VNode {
  const alphabet = useAlphabet();
  return (
    <div class={`row ${state}`} translate={false}>
      {Array.from({ length }, (_, at) => {
        const [letter, mark] = [word[at], marks?.[at]];
        const spoken = letter && {
          role: "img" as const,
          "aria-label": spokenLetter(alphabet, letter, mark && MARK_NAMES[mark]),
        };
        return (
          <span key={at} class="tile" data-mark={mark} style={{ "--at": at }} {...spoken}>
            {letter && <span lang={alphabet.code}>{forCapitals(letter)}</span>}
          </span>
        );
      })}
    </div>
  );
}

/** A row that shows all three marks. */
export const SampleRow = ({ state }: { state?: string }): VNode => (
  <AlphabetContext.Provider value={ALPHABETS[INTERFACE_LANGUAGE]}>
    <TileRow
      word={t("clue", { context: "a sample word of four letters" })}
      marks={["correct", "present", "absent", "correct"]}
      state={state}
    />
  </AlphabetContext.Provider>
);

/** The sample row, with what each mark means. */
export const MarksExplained = (): VNode => (
  <>
    <SampleRow state="turned" />
    <p class="aside">
      {t(
        "A ticked letter is in the right place, one in a circle belongs elsewhere, and one with a cross is not in the word.",
      )}
    </p>
  </>
);
