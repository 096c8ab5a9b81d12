import type { VNode } from "preact";
import type { Game, TurnReview } from "../../../worker/api";
import { useQuery } from "../../app/query";
import type { ReviewPart } from "../../games/contract";
import { t } from "../../text/t";
import { Stepper } from "../../ui/stepper";

type Props = { game: Game; part: ReviewPart; reviews: TurnReview[]; turn: number };

export function OneTurn({ game, part, reviews, turn }: Props): VNode {
  const { change } = useQuery();
  const count = reviews.length;
  return (
    <>
      <Stepper
        title={t("Turn {turn} of {count}", { turn, count })}
        labels={[t("Previous turn"), t("Next turn")]}
        isFirst={turn === 1}
        isLast={turn === count}
        onStep={(by) => change({ turn: `${turn + by}` })}
      />
      <part.Card key={turn} game={game} index={turn - 1} review={reviews[turn - 1]!} />
      <a class="button primary" href={`/review/${game.id}`}>
        {t("The whole game")}
      </a>
      <p class="aside">
        {t("Only possible answers are counted, not every word that fits.")}{" "}
        {t("Skill is how close your guess came to the best one.")}{" "}
        {game.evil
          ? t("There is no luck against the adversary.")
          : t(
              "Luck is the share of possible answers that would have gone worse for you, with equal ones counting half.",
            )}
      </p>
    </>
  );
}
