import { LANGUAGES } from "../../worker/words/languages";
import type { Input } from "../games/contract";
import type { Alphabet } from "../text/alphabet";
import { t } from "../text/t";
import { BACKSPACE, ENTER } from "../ui/keyboard";
import { ACCENT } from "../ui/typing";
import { isOver, RESIGN, type GameModel } from "./model";

export type Controls = { press(keys: string): void; paste(text: string): void };

const refusalOf = ({ code, upper }: Alphabet, stray?: string): string => {
  if (LANGUAGES[code].letterAdvice) return t("Use only the letters A to Z.");
  return stray
    ? t("“{character}” is not one of this game’s letters.", { character: upper(stray) })
    : t("Use only letters.");
};

/** Applies keys and pasted text to a game, even while a reply is awaited. */
export function controlsOf(model: GameModel, input: Input, alphabet: Alphabet): Controls {
  const { game, draft, setAside, queue, notice, submit } = model;
  const refuse = (text: string): void => void (notice.value = { kind: "refusal", text });

  function apply(action: "press" | "paste", keys: string, allowed: string): void {
    if (isOver(game.value) || queue.value.includes(RESIGN)) return;
    // Someone who is typing on has had no time to read why their last word was refused.
    if (notice.value?.kind === "refusal" && !setAside.value) notice.value = undefined;
    const stray = [...keys].find((key) => !allowed.includes(key));
    if (!keys || stray) refuse(refusalOf(alphabet, stray));
    else if (keys === BACKSPACE && !draft.value) [draft.value, setAside.value] = [setAside.value, ""];
    else input[action]({ game: game.value, alphabet, draft, waiting: queue.value, submit, refuse }, keys);
  }

  function press(keys: string): void {
    if (keys === ENTER) model.retry();
    if (ACCENT.test(keys)) {
      const last = draft.value.slice(-1);
      if (last) press(BACKSPACE + alphabet.fold(last + keys));
    } else for (const key of keys) apply("press", key, alphabet.letters + ENTER + BACKSPACE);
  }

  return {
    press,
    paste: (text) => apply("paste", alphabet.fold(text).replace(/^\P{L}+|\P{L}+$|\p{Cf}/gu, ""), alphabet.letters),
  };
}
