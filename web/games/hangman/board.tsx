import type { VNode } from "preact";
import "./hangman.css";
import { Balloons } from "./balloons";
import { countOf, spellPattern, type BoardProps, type GameOf } from "../contract";

export function Word({ pattern, answer, refused }: { pattern: string; answer?: string; refused?: boolean }): VNode {
  const label = `${pattern.length} letters: ${spellPattern(answer ?? pattern)}`;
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
          {letter !== "_" ? letter : answer?.[at]}
        </span>
      ))}
    </div>
  );
}

export default function HangmanBoard({ game, refused }: BoardProps<GameOf<"hangman">>): VNode | null {
  if (!game) return null;
  const { limit, left, status, pattern, answer, par } = game;
  return (
    <div class="hangman">
      <Balloons limit={limit} left={status === "lost" ? 0 : left} status={status} turn={game.turns.length} />
      <Word pattern={pattern} answer={answer} refused={refused} />
      <p>{`${pattern.length} letters${par === undefined ? "" : ` · par is ${countOf(par, ["miss", "misses"])}`}`}</p>
    </div>
  );
}
