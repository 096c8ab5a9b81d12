import type { VNode } from "preact";
import { graphemesOf } from "../../../worker/common/graphemes";
import { t } from "../../text/t";
import { isWinningTurn, type BoardProps, type GameOf } from "../contract";
import { usedOf } from "./letters";
import { Legend, Try, UnmarkedTry } from "./tries";

/** A field that is being typed in keeps its focus and its caret. */
export const keepFocus = (event: MouseEvent): void => event.preventDefault();

type Props = BoardProps<GameOf<"spell">> & { onLetter?(letter: string): void };

/** With `onLetter` each letter is a key, so that a script can be written on a device that has no keyboard for it. */
function Jumble({
  jumble,
  length,
  draft,
  onLetter,
}: Pick<Props, "draft" | "onLetter"> & { jumble: string; length: number }): VNode {
  const letters = graphemesOf(jumble);
  const used = usedOf(letters, draft);
  return (
    <div class="jumble">
      <p>
        {letters.length > length ? t("Put these letters in order. One is spare.") : t("Put these letters in order.")}
      </p>
      <div dir="auto" translate={false}>
        {letters.map((letter, at) =>
          letter === " " ? (
            <span key={at} class="space" />
          ) : onLetter ? (
            <button
              key={at}
              class={used[at] ? "used" : undefined}
              onMouseDown={keepFocus}
              onClick={() => onLetter(letter)}
            >
              {letter}
            </button>
          ) : (
            <b key={at}>{letter}</b>
          ),
        )}
      </div>
    </div>
  );
}

export function Board({ game, waiting, draft, setAside, onLetter }: Props): VNode | null {
  if (!game) return null;
  const { jumble, turns, status } = game;
  const last = turns.at(-1);
  return (
    <div class="spell">
      {jumble && status === "playing" && (
        <Jumble jumble={jumble} length={game.length} draft={draft} onLetter={onLetter} />
      )}
      {turns.map((turn, index) => (
        <Try
          key={index}
          turn={turn}
          state={isWinningTurn(game, index) ? "turned winning" : turn === last ? "turned" : "earlier"}
        />
      ))}
      {last && status !== "won" && <Legend turn={last} />}
      {waiting.map((guess) => (
        <UnmarkedTry key={guess} guess={guess} state="waiting" />
      ))}
      {setAside && <UnmarkedTry guess={setAside} state="set-aside" />}
    </div>
  );
}

export const Welcome = (): VNode => (
  <p>{t("Type the word that fits the hint, or put its letters in order. Accents count, and you have three tries.")}</p>
);
