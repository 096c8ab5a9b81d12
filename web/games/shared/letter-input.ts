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
  keys: (layout) => layout.replace(ENTER, "").replace(BACKSPACE, ""),
  press(typing, key) {
    if (key !== ENTER && key !== BACKSPACE) guessLetter(typing, key);
  },
  paste: (typing, letters) =>
    letters.length > 1 ? typing.refuse(t("Guess one letter at a time.")) : guessLetter(typing, letters),
};
