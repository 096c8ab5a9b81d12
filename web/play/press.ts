import type { Input } from "../games/contract";
import type { Alphabet } from "../text/alphabet";
import { t } from "../text/t";
import { BACKSPACE, ENTER } from "../ui/keyboard";
import { isOver, RESIGN, type GameModel } from "./model";

export type Controls = { press(key: string): void; paste(text: string): void };

/** Applies keys and pasted text to a game, even while a reply is awaited. `input` arrives with the board's code. */
export function controlsOf(model: GameModel, input: Input | undefined, alphabet: Alphabet): Controls {
  const { game, draft, queue, notice, submit } = model;
  const refuse = (text: string): void => void (notice.value = { text, refused: true });

  function apply(action: "press" | "paste", keys: string, allowed: string): void {
    if (isOver(game.value) || queue.value.includes(RESIGN)) return;
    if (notice.value?.refused) notice.value = undefined;
    if (!input) refuse(t("The board is still loading."));
    else if (!keys || ![...keys].every((key) => allowed.includes(key))) refuse(alphabet.reminder);
    else input[action]({ game: game.value, alphabet, draft, waiting: queue.value, submit, refuse }, keys);
  }

  return {
    press(key) {
      if (key === ENTER) model.retry();
      apply("press", key, alphabet.letters + ENTER + BACKSPACE);
    },
    paste: (text) => apply("paste", alphabet.fold(text).replace(/^\P{L}+|\P{L}+$|\p{Cf}/gu, ""), alphabet.letters),
  };
}
