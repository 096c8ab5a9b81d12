import type { VNode } from "preact";
import { forCapitals } from "../../text/alphabet";
import { TileRow } from "../../ui/tile-row";
import type { GameOf, MoveProps, ReviewPart } from "../contract";
import { TurnCard } from "../shared/turn-card";

type Props = MoveProps<GameOf<"hangman">>;

function Letter({ game, index, state }: Props & { state?: string }): VNode {
  const { guess, positions } = game.turns[index]!;
  return <TileRow word={guess} marks={[positions.length > 0 ? "correct" : "absent"]} state={state} />;
}

/** The word as it stood after a turn. */
function patternAfter({ game, index }: Props): string {
  const known = game.turns.slice(0, index + 1).map((turn) => turn.guess);
  return game.pattern.replace(/./g, (letter) => (known.includes(letter) ? forCapitals(letter) : "·"));
}

export default {
  Move: (props) => (
    <div class="letter-move">
      <Letter {...props} />
      <span translate={false} aria-hidden="true">
        {patternAfter(props)}
      </span>
    </div>
  ),
  Card: ({ review, ...props }) => (
    <TurnCard review={review} columns={5}>
      <div class="letter-turn">
        <Letter {...props} state="turned" />
        <p translate={false}>{patternAfter(props)}</p>
      </div>
    </TurnCard>
  ),
} satisfies ReviewPart<GameOf<"hangman">>;
