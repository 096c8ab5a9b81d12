import type { VNode } from "preact";
import { forCapitals, useAlphabet, type Alphabet } from "../../text/alphabet";
import { t } from "../../text/t";
import type { BoardProps, GameOf } from "../contract";
import { Balloons } from "./balloons";
import "./hangman.css";

export const spellPattern = (pattern: string, alphabet: Alphabet): string =>
  [...pattern]
    .map((letter) => (letter === "_" ? t("blank", { context: "a hidden letter" }) : alphabet.upper(letter)))
    .join(" ");

export function Word({ pattern, answer, refused }: { pattern: string; answer?: string; refused?: boolean }): VNode {
  const spelling = spellPattern(answer ?? pattern, useAlphabet());
  const label = t("{length} letters: {spelling}", { length: pattern.length, spelling });
  return (
    <div
      class={refused ? "word refused" : "word"}
      role="img"
      aria-label={label}
      translate={false}
      style={{ "--columns": pattern.length }}
    >
      {[...pattern].map((letter, at) => (
        <span key={at} class={letter !== "_" ? "found" : answer ? "missed" : ""} style={{ "--at": at }}>
          {forCapitals(letter !== "_" ? letter : (answer?.[at] ?? ""))}
        </span>
      ))}
    </div>
  );
}

export function Board({ game, refused }: BoardProps<GameOf<"hangman">>): VNode | null {
  if (!game) return null;
  const { limit, left, status, pattern, length, answers, par } = game;
  return (
    <div class="hangman">
      <Balloons limit={limit} left={status === "lost" ? 0 : left} status={status} turn={game.turns.length} />
      <Word pattern={pattern} answer={answers?.[0]} refused={refused} />
      <p>
        {par === undefined
          ? t("{length} letters", { length })
          : t("{length} letters · par is {par, plural, one {# miss} other {# misses}}", { length, par })}
      </p>
    </div>
  );
}
