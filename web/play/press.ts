import { RESIGN, type GameModel } from "./model";
import { BACKSPACE, ENTER } from "../ui/keyboard";

/** What can be typed before the first reply has given the length. */
const ANY_LENGTH = { least: 3, most: 8 };

const refuse = ({ notice }: GameModel, text: string): void => void (notice.value = { text, refused: true });

const isClosed = ({ game, queue }: GameModel): boolean => Boolean(game.value?.answer) || queue.value.includes(RESIGN);

function enterWord(model: GameModel, word: string): void {
  const length = model.game.value?.length;
  if (word === "") return;
  if (word.length < (length ?? ANY_LENGTH.least))
    return refuse(model, length ? `Not enough letters: the word has ${length}.` : "Not enough letters.");
  model.draft.value = "";
  model.submit(word);
}

function guessLetter(model: GameModel, letter: string): void {
  const game = model.game.value;
  if (!game || !document.querySelector(".hangman")) return refuse(model, "The board is still loading.");
  if (model.queue.value.includes(letter) || game.turns.some((turn) => turn.guess === letter))
    return refuse(model, `You have already tried ${letter.toUpperCase()}.`);
  model.submit(letter);
}

/** Applies a key to a game. Keys are taken while a reply is awaited. */
export function press(model: GameModel, key: string, typesWords: boolean): void {
  const { game, draft, notice } = model;
  if (key === ENTER) model.retry();
  if (isClosed(model)) return;
  const length = game.value?.length ?? ANY_LENGTH.most;
  const word = draft.value.slice(0, length);
  if (notice.value?.refused) notice.value = undefined;

  if (key === BACKSPACE) draft.value = word.slice(0, -1);
  else if (key === ENTER) enterWord(model, word);
  else if (!/[a-z]/.test(key)) refuse(model, "Use only the letters A to Z.");
  else if (typesWords) draft.value = (word + key).slice(0, length);
  else guessLetter(model, key);
}

/** Types pasted text, all of it or none. A word that would overflow the row takes the row's place. */
export function paste(model: GameModel, text: string, typesWords: boolean): void {
  const letters = text
    .normalize("NFKC")
    .replace(/^\P{L}+|\P{L}+$|\p{Cf}/gu, "")
    .toLowerCase();
  const length = typesWords ? (model.game.value?.length ?? ANY_LENGTH.most) : 1;
  if (isClosed(model)) return;
  if (!/^[a-z]+$/.test(letters)) return refuse(model, "Use only the letters A to Z.");
  if (letters.length > length)
    return refuse(model, typesWords ? "Too many letters for this word." : "Guess one letter at a time.");
  if (model.draft.value.length + letters.length > length) model.draft.value = "";
  for (const letter of letters) press(model, letter, typesWords);
}
