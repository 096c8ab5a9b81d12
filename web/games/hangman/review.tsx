import type { VNode } from "preact";
import { forCapitals } from "../../text/alphabet";
import { t } from "../../text/t";
import { TileRow } from "../../ui/tile-row";
import type { GameOf, ReviewProps } from "../contract";
import { TurnCard } from "../shared/turn-card";
import "./review.css";

export default function ReviewCard({ game, index, review }: ReviewProps<GameOf<"hangman">>): VNode {
  const { guess, positions } = game.turns[index]!;
  const known = game.turns.slice(0, index + 1).map((turn) => turn.guess);
  return (
    <TurnCard review={review} columns={5} evil={game.evil} riskHeading={game.evil ? undefined : t("Chance of a miss")}>
      <div class="letter-turn">
        <TileRow word={guess} marks={[positions.length > 0 ? "correct" : "absent"]} state="turned" />
        <p translate={false}>
          {game.answers?.[0]?.replace(/./g, (letter) => (known.includes(letter) ? forCapitals(letter) : "·"))}
        </p>
      </div>
    </TurnCard>
  );
}
