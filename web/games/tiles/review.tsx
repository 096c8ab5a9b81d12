import type { VNode } from "preact";
import { TileRow } from "../../ui/tile-row";
import type { GameOf, ReviewProps } from "../contract";
import { TurnCard } from "../shared/turn-card";

export default function ReviewCard({ game, index, review }: ReviewProps<GameOf<"tiles">>): VNode {
  const { guess, marks } = game.turns[index]!;
  return (
    <TurnCard review={review} columns={game.length} evil={game.evil}>
      <TileRow word={guess} marks={marks} state="turned" />
    </TurnCard>
  );
}
