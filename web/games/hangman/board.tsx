import type { VNode } from "preact";
import { forCapitals, useAlphabet, type Alphabet } from "../../text/alphabet";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import type { BoardProps, GameOf } from "../contract";
import { Primer } from "../shared/primer";
import { Balloons } from "./balloons";

/** What a pattern has besides letters, as it is spoken. */
const SYMBOLS: Record<string, string> = {
  _: t("blank", { context: "a hidden letter" }),
  " ": t("space", { context: "in a phrase" }),
  "-": t("hyphen"),
  "'": t("apostrophe"),
};

/** A line has room for this many letters, and shrinks them for one long word up to the second figure. */
const COLUMNS = { usual: 16, most: 20 };

export const spellPattern = (pattern: string, alphabet: Alphabet): string =>
  [...pattern].map((letter) => SYMBOLS[letter] ?? alphabet.upper(letter)).join(" ");

const lettersIn = (pattern: string): number => pattern.replace(/[^\p{L}_]/gu, "").length;

export function Word({ pattern, answer, refused }: { pattern: string; answer?: string; refused?: boolean }): VNode {
  const alphabet = useAlphabet();
  const spelling = spellPattern(answer ?? pattern, alphabet);
  const label = t("{length} letters: {spelling}", { length: lettersIn(pattern), spelling });
  // A line may break at a space, or after a hyphen.
  const parts = [...pattern.matchAll(/[^ -]*-|[^ -]+/g)];
  const longest = Math.max(...parts.map(([part]) => part.length));
  const needed = longest < COLUMNS.most ? longest + 1 : Math.ceil(longest / 2) + 1;

  function cell(at: number): VNode {
    const letter = pattern[at]!;
    const state = letter === "_" ? answer && "missed" : lettersIn(letter) ? "found" : "given";
    return (
      <span key={at} class={state} style={{ "--at": at }}>
        {forCapitals(letter === "_" ? (answer?.[at] ?? "") : letter)}
      </span>
    );
  }

  return (
    <div
      class={refused ? "word refused" : "word"}
      role="img"
      aria-label={label}
      translate={false}
      style={{ "--columns": Math.min(pattern.length, Math.max(COLUMNS.usual, needed)) }}
    >
      {parts.map(({ 0: part, index }) => (
        <div key={index} lang={alphabet.code} class={pattern[index + part.length] === " " ? "spaced" : undefined}>
          {[...part].map((_, offset) => cell(index + offset))}
        </div>
      ))}
    </div>
  );
}

/** The keyboard shows the wrong letters until the result takes its place. */
function Misses({ game: { turns } }: { game: GameOf<"hangman"> }): VNode | null {
  const { upper } = useAlphabet();
  const letters = turns.filter(({ positions }) => positions.length === 0).map(({ guess }) => upper(guess));
  if (letters.length === 0) return null;
  return (
    <p class="misses">
      <Rich text={t("Not in the word: <b>{letters}</b>", { letters: letters.join(" ") })} />
    </p>
  );
}

export const Welcome = (): VNode => <p>{t("Find the hidden word, one letter at a time. Each miss pops a balloon.")}</p>;

export function Board(props: BoardProps<GameOf<"hangman">>): VNode | null {
  const { game, refused } = props;
  if (!game) return null;
  const { limit, left, status, pattern, answers, par } = game;
  const [length, words] = [lettersIn(pattern), pattern.split(" ").filter(lettersIn).length];
  return (
    <div class="hangman">
      <Balloons limit={limit} left={status === "lost" ? 0 : left} status={status} turn={game.turns.length} />
      <Word pattern={pattern} answer={answers?.[0]} refused={refused} />
      <p>
        {words > 1 && `${t("{count, plural, one {# word} other {# words}}", { count: words })} · `}
        {par === undefined
          ? t("{length} letters", { length })
          : t("{length} letters · par is {par, plural, one {# miss} other {# misses}}", { length, par })}
      </p>
      {status !== "playing" && <Misses game={game} />}
      <Primer {...props}>
        <Welcome />
      </Primer>
    </div>
  );
}
