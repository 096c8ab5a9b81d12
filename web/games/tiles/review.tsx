import { TileRow } from "../../ui/tile-row";
import type { GameOf, ReviewPart } from "../contract";
import { TurnCard } from "../shared/turn-card";

export default {
  Move: ({ game: { turns }, index }) => <TileRow word={turns[index]!.guess} marks={turns[index]!.marks} />,
  Card: ({ game: { turns, length }, index, review }) => (
    <TurnCard review={review} columns={length}>
      <TileRow word={turns[index]!.guess} marks={turns[index]!.marks} state="turned" />
    </TurnCard>
  ),
} satisfies ReviewPart<GameOf<"tiles">>;
