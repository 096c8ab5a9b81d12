import { t } from "../../text/t";
import type { GameOf, PlayPart } from "../contract";
import { speakMarks } from "../shared/marked-words";
import { standingInTries } from "../shared/tries";
import { wordInput } from "../shared/word-input";
import { Board, Welcome } from "./board";
import { isSolution, PLACES, USUAL } from "./boards";
import { keyStates } from "./keys";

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
