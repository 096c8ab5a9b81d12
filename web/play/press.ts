import { USUAL_BOARD } from "../boards/tiles";
import type { GameModel } from "../models/game";
import { BACKSPACE, ENTER } from "../ui/keyboard";

/** Applies a key to a game. Keys are taken at any time, even before the first reply or while one is awaited. */
export function press(
  { game, draft, queue, notice, submit, retry }: GameModel,
  key: string,
  typesWords: boolean,
): void {
  if (game.value?.answer) return;
  const length = game.value?.length ?? USUAL_BOARD.length;
  const word = draft.value.slice(0, length);
  const refuse = (text: string): void => void (notice.value = { text, refused: true });
  if (notice.value?.refused) notice.value = undefined;

  if (key === BACKSPACE) draft.value = word.slice(0, -1);
  else if (key === ENTER) {
    retry();
    if (!typesWords || (word === "" && queue.value.length > 0)) return;
    if (word.length < length) return refuse(`Not enough letters: the word has ${length}.`);
    draft.value = "";
    submit(word);
  } else if (!/[a-z]/.test(key)) refuse("Use only the letters A to Z.");
  else if (typesWords) draft.value = (word + key).slice(0, length);
  else if (queue.value.includes(key) || game.value?.turns.some((turn) => turn.guess === key)) {
    refuse(`You have already tried ${key.toUpperCase()}.`);
  } else submit(key);
}
