import type { VNode } from "preact";
import { t } from "../../text/t";
import { MARK_NAMES } from "../../ui/marks";
import { MarksExplained } from "../../ui/tile-row";
import type { GameOf, PlayPart } from "../contract";
import { bestMarks, speakMarks } from "../shared/marked-words";
import { standingInTries } from "../shared/tries";
import { wordInput } from "../shared/word-input";
import { Board } from "./board";

const Welcome = (): VNode => (
  <>
    <p>{t("Find the hidden word. Each guess earns clues:")}</p>
    <MarksExplained />
  </>
);

export default {
  Board,
  Welcome,
  input: wordInput(3, 8),
  wordCount: 1,
  keyStates: ({ turns }) =>
    Object.fromEntries([...bestMarks(turns)].map(([letter, mark]) => [letter, { mark, spoken: MARK_NAMES[mark] }])),
  speak: ({ turns }, alphabet) => speakMarks(turns.at(-1)!, alphabet),
  standing: standingInTries,
} satisfies PlayPart<GameOf<"tiles">>;
