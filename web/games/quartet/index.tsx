import { t } from "../../text/t";
import type { KeyState } from "../../ui/keyboard";
import { MARK_NAMES } from "../../ui/marks";
import type { GameOf, PlayPart, GameDefinition } from "../contract";
import { wordInput } from "../shared/input";
import { bestMarks, speakMarks, standingInTries } from "../shared/marked-words";
import { isSolution, PLACES, rowsAt, Board, Welcome, USUAL } from "./board";

/** Each guessed letter's best mark on each board. A solved board has nothing more to tell, so its corner is empty. */
function keyStates(game: GameOf<"quartet">): Record<string, KeyState> {
  const boards = PLACES.map((place) => rowsAt(place, game)).map((rows) =>
    isSolution(rows.at(-1)) ? undefined : bestMarks(rows),
  );

  function stateOf(letter: string): KeyState {
    const marks = boards.map((board) => board?.get(letter));
    const spoken = marks.map((mark, place) =>
      mark
        ? t("{mark} in word {number}", { mark: MARK_NAMES[mark], number: place + 1 })
        : t("word {number} found", { number: place + 1 }),
    );
    const useless = marks.every((mark) => !mark || mark === "absent");
    return {
      spoken: spoken.join(", "),
      badge: (
        <span class={useless ? "corners useless" : "corners"}>
          {marks.map((mark, place) => (
            <i key={place} data-mark={mark} />
          ))}
        </span>
      ),
    };
  }
  return Object.fromEntries(game.turns.flatMap(({ guess }) => [...guess].map((letter) => [letter, stateOf(letter)])));
}

const play = {
  Board,
  Welcome,
  input: wordInput(USUAL.length, USUAL.length),
  leastHeight: ({ limit }) => `calc(${2 * limit} * var(--least-row) + var(--s2))`,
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

export const quartet: GameDefinition<"quartet"> = {
  title: t("Quartet", { context: "game" }),
  dictionary: true,
  play,
};
