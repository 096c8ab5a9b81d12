import type { VNode } from "preact";
import type { Mark } from "../../../worker/api";
import { graphemesOf } from "../../../worker/common/graphemes";
import { t } from "../../text/t";
import type { GameOf } from "../contract";
import { isJoined } from "./letters";

type Turn = GameOf<"spell">["turns"][number];

type Slip = Exclude<Mark, "correct"> | "gap";

/** A guess that awaits its reply has no marks. */
type Piece = { letter: string; mark?: Mark | "gap" };

const SLIPS: Record<Slip, string> = {
  absent: t("wrong or extra"),
  present: t("check the accent"),
  gap: t("something is missing"),
};

/** A try's letters, with a piece for each place where something is missing. */
function piecesOf({ guess, marks, gaps }: Turn): Piece[] {
  const letters = graphemesOf(guess);
  const gapAt = (at: number): Piece[] => (gaps.includes(at) ? [{ letter: "", mark: "gap" }] : []);
  return [...letters.flatMap((letter, at) => [...gapAt(at), { letter, mark: marks[at] }]), ...gapAt(letters.length)];
}

/** A try as a screen reader says it: spelt out, with each slip in its place. */
export function speakTry(turn: Turn): string {
  const spelt = piecesOf(turn).map(({ letter, mark = "correct" }) => {
    const name = letter === " " ? t("space", { context: "in a phrase" }) : letter;
    return mark === "correct" ? name : `${name} (${SLIPS[mark]})`.trim();
  });
  return `${turn.guess}: ${spelt.join(", ")}`;
}

/** A line may break after a space. */
function wordsOf(pieces: Piece[]): Piece[][] {
  const words: Piece[][] = [[]];
  for (const piece of pieces) {
    words.at(-1)!.push(piece);
    if (piece.letter === " ") words.push([]);
  }
  return words;
}

function Tile({ letter, mark, at = 0 }: Piece & { at?: number }): VNode {
  if (mark === "gap") return <span class="tile gap" />;
  if (letter === " " && mark !== "absent") return <span class="space" />;
  return (
    <span class="tile" data-mark={mark} style={{ "--at": Math.min(at, 8) }}>
      {letter}
    </span>
  );
}

type RowProps = { guess: string; pieces: Piece[]; label: string; state: string };

/** Tiles part a joined script's letters, so such a word is also written whole above them. */
const Row = ({ guess, pieces, label, state }: RowProps): VNode => (
  <div class={`try ${state}`} role="img" aria-label={label} translate={false} style={{ "--letters": pieces.length }}>
    {isJoined(guess) && <p dir="auto">{guess}</p>}
    <div dir="auto">
      {wordsOf(pieces).map((word, place) => (
        <div key={place}>
          {word.map((piece, at) => (
            <Tile key={at} {...piece} at={at} />
          ))}
        </div>
      ))}
    </div>
  </div>
);

export const Try = ({ turn, state = "" }: { turn: Turn; state?: string }): VNode => (
  <Row guess={turn.guess} pieces={piecesOf(turn)} label={speakTry(turn)} state={state} />
);

export const UnmarkedTry = ({ guess, state }: { guess: string; state: string }): VNode => (
  <Row guess={guess} pieces={graphemesOf(guess).map((letter) => ({ letter }))} label={guess} state={state} />
);

/** What the marks on one try mean. */
export function Legend({ turn }: { turn: Turn }): VNode {
  const pieces = piecesOf(turn);
  const slips = (Object.keys(SLIPS) as Slip[]).filter((slip) => pieces.some(({ mark }) => mark === slip));
  return (
    <div class="slips" aria-hidden="true">
      {slips.map((slip) => (
        <p key={slip}>
          <Tile letter="" mark={slip} /> {SLIPS[slip]}
        </p>
      ))}
    </div>
  );
}
