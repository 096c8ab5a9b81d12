import type { VNode } from "preact";
import { t } from "../../text/t";
import { MarksExplained } from "../../ui/tile-row";
import type { GameOf, PlayPart } from "../contract";
import { speakMarks } from "../shared/marked-words";
import { standingInTries } from "../shared/tries";
import { wordInput } from "../shared/word-input";
import { Board } from "./board";
import { isSolution, PLACES, USUAL } from "./boards";
import { keyStates } from "./keys";

const Welcome = (): VNode => (
  <>
    <p>{t("Find four hidden words in nine tries. Each guess earns clues on all four boards:")}</p>
    <MarksExplained />
  </>
);

export default {
  Board,
  Welcome,
  input: wordInput(USUAL.length, USUAL.length),
  wordCount: PLACES.length,
  keyStates,
  speak({ turns }, alphabet) {
    const { guess, boards } = turns.at(-1)!;
    const results = boards.flatMap((marks, place) => {
      const number = place + 1;
      if (!marks) return [];
      return isSolution({ guess, marks })
        ? t("Word {number} is {word}", { number, word: guess })
        : t("Word {number}: {marks}", { number, marks: speakMarks({ guess, marks }, alphabet) });
    });
    return results.join(". ");
  },
  standing: standingInTries,
} satisfies PlayPart<GameOf<"quartet">>;
