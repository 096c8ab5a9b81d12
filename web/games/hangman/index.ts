import { t } from "../../text/t";
import { MARK_NAMES } from "../../ui/marks";
import type { GameOf, PlayPart, GameDefinition } from "../contract";
import { letterInput } from "../shared/input";
import { Board, spellPattern, Welcome } from "./board";

const play = {
  Board,
  Welcome,
  input: letterInput,
  wordCount: 1,
  keyStates: ({ turns }) =>
    Object.fromEntries(
      turns.map(({ guess, positions }) => {
        const mark = positions.length > 0 ? "correct" : "absent";
        return [guess, { mark, spoken: MARK_NAMES[mark] }];
      }),
    ),
  speak({ turns, pattern }, alphabet) {
    const { guess, positions } = turns.at(-1)!;
    const letter = alphabet.upper(guess);
    return positions.length > 0
      ? t("{letter} is in the word: {spelling}", { letter, spelling: spellPattern(pattern, alphabet) })
      : t("No {letter}", { letter });
  },
  standing({ status, score, left }) {
    if (status === "won") return t("Solved with {score, plural, one {# miss} other {# misses}}", { score });
    return status === "lost" ? t("Out of misses") : t("{left, plural, one {# miss} other {# misses}} left", { left });
  },
} satisfies PlayPart<GameOf<"hangman">>;

export const hangman: GameDefinition<"hangman"> = {
  title: t("Hangman", { context: "game" }),
  evilTitle: t("Evil Hangman"),
  challenges: true,
  play,
};
