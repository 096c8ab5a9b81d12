import type { FunctionComponent, VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Game, TurnReview } from "../../worker/api";
import { entryOf } from "../games";
import type { ReviewProps } from "../games/contract";
import { titleOf } from "../games/modes";
import { useRoute } from "../platform/router";
import { captionOf } from "../play/captions";
import { againPath, pathOf } from "../play/links";
import { resume } from "../play/model";
import { useApp } from "../state/app";
import { saveOfGame } from "../state/saves";
import { t } from "../text/t";
import { WithCode } from "../ui/on-demand";
import { Page } from "../ui/page";
import { Loaded, useLoad } from "../widgets/load";
import { useQuery } from "../widgets/query";

function Turns({ game, Card }: { game: Game; Card: FunctionComponent<ReviewProps> }): VNode {
  const { api } = useApp();
  const { query, change } = useQuery();
  const count = game.turns.length;
  const gamePath = pathOf(game);
  const turn = Math.max(1, Math.min(count, Math.trunc(Number(query.turn)) || 1));
  const go = (to: number): void => change({ turn: `${to}` });
  const fetched = useRef<Record<number, TurnReview>>({}).current;

  const fetchTurn = async (number: number): Promise<TurnReview> =>
    (fetched[number] ??= await api.call(({ games }) =>
      games[":id"].review.$post({ param: { id: game.id }, json: { state: game.state, turn: number } }),
    ));
  const loaded = useLoad(() => {
    // The next turn is fetched early so that stepping is instant. If that fails, it is fetched when asked for.
    if (turn < count) fetchTurn(turn + 1).catch(() => undefined);
    return fetchTurn(turn);
  }, [turn]);

  return (
    <>
      <div class="stepper">
        <button aria-label={t("Previous turn")} aria-disabled={turn === 1} onClick={() => go(Math.max(1, turn - 1))} />
        <h2 aria-live="polite">{t("Turn {turn} of {count}", { turn, count })}</h2>
        <button
          aria-label={t("Next turn")}
          aria-disabled={turn === count}
          onClick={() => go(Math.min(count, turn + 1))}
        />
      </div>
      <Loaded from={{ ...loaded, data: fetched[turn] }}>
        {(review) => <Card key={turn} game={game} index={turn - 1} review={review} />}
      </Loaded>
      <p class="aside">
        {t("Skill is how close your guess came to the best one.")}{" "}
        {game.evil
          ? t("There is no luck against the adversary.")
          : t(
              "Luck is the share of possible answers that would have gone worse for you, with equal ones counting half.",
            )}
      </p>
      <div class="actions">
        {gamePath && (
          <a class="button" href={gamePath}>
            {t("Back to the game")}
          </a>
        )}
        <a class={turn === count ? "button primary" : "button"} href={againPath(game)}>
          {t("Play again")}
        </a>
      </div>
    </>
  );
}

function GameReview({ game }: { game: Game }): VNode {
  const { reviewCard } = entryOf(game.game);
  if (reviewCard && game.turns.length > 0)
    return <WithCode from={reviewCard}>{(Card) => <Turns game={game} Card={Card} />}</WithCode>;
  return (
    <p class="card empty" role="alert">
      {reviewCard ? t("This game has no guess to review.") : t("This game has no review.")}
    </p>
  );
}

export default function Review(): VNode {
  const { api } = useApp();
  const id = useRoute().params.id!;
  const loaded = useLoad(() => {
    const save = saveOfGame(id);
    return save ? resume(api, save) : api.call(({ games }) => games[":id"].$get({ param: { id } }));
  }, [id]);
  const game = loaded.data;
  return (
    <Page title={t("Review")} lead={game && `${titleOf(game)} · ${captionOf(game)}`} evil={game?.evil}>
      <Loaded from={loaded}>{(found) => <GameReview key={id} game={found} />}</Loaded>
    </Page>
  );
}
