import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { knownLanguage } from "../../../worker/words/languages";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import { saveOfGame } from "../../app/saves";
import { definitionOf, playOf } from "../../games";
import type { ReviewPart } from "../../games/contract";
import { detailsOf } from "../../games/details";
import { titleOf } from "../../games/modes";
import { captionOf, standingOf } from "../../play/captions";
import { Next } from "../../play/ending/next";
import { pathOf } from "../../play/links";
import { resume } from "../../play/model";
import { isDesktop, Table } from "../../play/table";
import { AlphabetContext, ALPHABETS } from "../../text/alphabet";
import { DOT } from "../../text/lists";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { useRecall } from "../rooms/recall";
import { useOthers, useReviews, useSolverRoute } from "./loads";
import { OneTurn } from "./one-turn";
import "./review.css";
import { SolverTable, WholeGame } from "./whole-game";

function Screens({ game, part }: { game: Game; part: ReviewPart }): VNode {
  const turn = Math.trunc(Number(useQuery().query.turn));
  // Loaded here, so that going to a turn and back fetches nothing.
  const [reviews, route, others] = [useReviews(game), useSolverRoute(game), useOthers(game)];
  const showsTurn = turn > 0;
  const showedTurn = useRef(showsTurn);
  // The two screens share a path, so the shell does not see one replace the other.
  useLayoutEffect(() => {
    if (showedTurn.current === showsTurn) return;
    showedTurn.current = showsTurn;
    (document.querySelector(".beside") ?? window).scrollTo(0, 0);
    document.querySelector("main")!.focus({ preventScroll: true });
  }, [showsTurn]);
  const gamePath = pathOf(game);
  return (
    <>
      <Loaded from={reviews}>
        {(all) =>
          showsTurn ? (
            <OneTurn game={game} part={part} reviews={all} turn={Math.min(turn, all.length)} />
          ) : (
            <>
              <WholeGame game={game} part={part} reviews={all} others={others} />
              <Loaded from={route}>{(found) => <SolverTable game={game} part={part} route={found} />}</Loaded>
            </>
          )
        }
      </Loaded>
      <div class="actions">
        {gamePath && !game.room && (
          <a class="button" href={gamePath}>
            {t("Back to the game")}
          </a>
        )}
        <Next game={game} />
      </div>
    </>
  );
}

function GameReview({ game }: { game: Game }): VNode {
  const review = definitionOf(game.game).typed ? undefined : detailsOf(game.game).review;
  if (review && game.turns.length > 0) return <Screens game={game} part={review} />;
  return (
    <p class="card empty" role="alert">
      {review ? t("This game has no guess to review.") : t("This game has no review.")}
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
  useRecall(game?.room);
  const lead = game && `${titleOf(game)}${DOT}${captionOf(game)}`;
  const hasBoard = game && isDesktop.value;
  const page = (
    <Page class="review" title={t("Review")} lead={hasBoard ? undefined : lead} evil={game?.evil}>
      <Loaded from={loaded}>{(found) => <GameReview key={found.state} game={found} />}</Loaded>
    </Page>
  );
  if (!hasBoard) return page;

  const play = playOf(game.game);
  return (
    <AlphabetContext.Provider value={ALPHABETS[knownLanguage(game.language)]}>
      <Table
        status={
          <p>
            <small>{lead}</small>
            <b>{standingOf(game, play)}</b>
          </p>
        }
        board={<play.Board game={game} waiting={[]} draft="" setAside="" isWelcoming={false} refused={false} />}
        leastHeight={play.leastHeight?.(game)}
        beside={page}
      />
    </AlphabetContext.Provider>
  );
}
