import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useRef } from "preact/hooks";
import type { Mark } from "../../worker/api";
import { Balloons } from "../games/hangman/balloons";
import { Word } from "../games/hangman/board";
import { TileRow } from "../games/tiles/board";
import { Page } from "../ui/page";

const EXAMPLE: [guess: string, marks: Mark[], lesson: string][] = [
  [
    "crane",
    ["absent", "present", "absent", "absent", "absent"],
    "R is in a circle: the word has one, somewhere else. The letters with a cross are not in it.",
  ],
  [
    "sorts",
    ["correct", "present", "present", "present", "absent"],
    "S is ticked: it is in the right place. The second S has a cross, so there is only one.",
  ],
  ["story", Array<Mark>(5).fill("correct"), "Every letter is in place. Solved in three."],
];

export default function Rules(): VNode {
  const { wasPush } = useLocation() as { wasPush?: boolean };
  // A second tap must not go back a second page.
  const leaving = useRef(false);
  function goBack(): void {
    if (!leaving.current) history.back();
    leaving.current = true;
  }
  return (
    <Page title="How to play" lead="Four puzzles a day, the same for everyone, new at your midnight.">
      <section class="card">
        <h2>Tiles</h2>
        <p>
          Find the word in six tries. Each guess must be a real word, and each letter gets a clue. Say the word is
          STORY:
        </p>
        {EXAMPLE.map(([word, marks, lesson]) => (
          <div key={word} class="example">
            <TileRow word={word} marks={marks} />
            <p class="aside">{lesson}</p>
          </div>
        ))}
      </section>
      <section class="card beside">
        <h2>Hangman</h2>
        <p>
          Guess one letter at a time. A hit shows every place where it appears, and costs nothing. A miss pops a
          balloon, and after eight the cat gets wet. Here is BOMBARD after E, A, S and B:
        </p>
        <Balloons limit={8} left={6} status="playing" />
        <Word pattern="b__ba__" />
      </section>
      <section class="card evil">
        <h2>Evil mode</h2>
        <p>
          No word has been chosen. The game keeps every word that fits your clues, and gives whichever true reply is
          worst for you. It never lies, so you win by leaving it one word to hide behind. In Hangman, par is the most
          misses that it can force from a player who always picks the commonest letter.
        </p>
      </section>
      <p class="aside">A guess that is refused never costs a try. Hard and ultra modes are in Settings.</p>
      {wasPush ? (
        <button class="primary" onClick={goBack}>
          Got it
        </button>
      ) : (
        <a class="button primary" href="/">
          Play today's Tiles
        </a>
      )}
    </Page>
  );
}
