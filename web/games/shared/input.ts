import { t } from "../../text/t";
import { BACKSPACE, ENTER } from "../../ui/keyboard";
import type { Input, Typing } from "../contract";

function guessLetter({ game, alphabet, waiting, submit, refuse }: Typing, letter: string): void {
  // With no Enter to confirm it, a letter must not be played on a board that the player has not seen.
  if (!game) return refuse(t("The board is still loading."));
  if (waiting.includes(letter) || game.turns.some((turn) => turn.guess === letter))
    return refuse(t("You have already tried {guess}.", { guess: alphabet.upper(letter) }));
  submit(letter);
}

/** Each letter is a guess by itself. */
export const letterInput: Input = {
  isByLetter: true,
  keys: (layout) => layout.replace(ENTER, "").replace(BACKSPACE, ""),
  press(typing, key) {
    if (key !== ENTER && key !== BACKSPACE) guessLetter(typing, key);
  },
  paste: (typing, letters) =>
    letters.length > 1 ? typing.refuse(t("Guess one letter at a time.")) : guessLetter(typing, letters),
};

/** A guess is typed out and entered. Until the first reply gives the length, it may be from `least` to `most`. */
export function wordInput(least: number, most: number): Input {
  function enter({ game, draft, submit, refuse }: Typing, word: string): void {
    if (word === "") return;
    if (word.length < (game?.length ?? least))
      return refuse(
        game ? t("Not enough letters: the word has {length}.", { length: game.length }) : t("Not enough letters."),
      );
    draft.value = "";
    submit(word);
  }

  return {
    keys: (layout) => layout,
    press(typing, key) {
      const length = typing.game?.length ?? most;
      const word = typing.draft.value.slice(0, length);
      if (key === ENTER) enter(typing, word);
      else typing.draft.value = key === BACKSPACE ? word.slice(0, -1) : (word + key).slice(0, length);
    },
    paste({ game, draft, refuse }, letters) {
      const length = game?.length ?? most;
      if (letters.length > length) return refuse(t("Too many letters for this word."));
      // A word that would overflow the row takes the row's place.
      draft.value = draft.value.length + letters.length > length ? letters : draft.value + letters;
    },
  };
}
