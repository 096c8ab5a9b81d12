import type { GameOf, TypedPart } from "../contract";
import { MarkGrid } from "../shared/details";
import { standingInTries } from "../shared/marked-words";
import { Board, Welcome } from "./board";
import { Sheet } from "./sheet";
import "./spell.css";
import { speakTry } from "./tries";

export const spell = {
  Board,
  Sheet,
  Welcome,
  wordCount: 1,
  Grid: MarkGrid,
  gridSize: ({ limit }) => ({ columns: limit, rows: 1 }),
  speak: ({ turns }) => speakTry(turns.at(-1)!),
  standing: standingInTries,
} satisfies TypedPart<GameOf<"spell">>;
