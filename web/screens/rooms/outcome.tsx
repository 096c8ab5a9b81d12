import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Game, Room } from "../../../worker/api";
import { useApp } from "../../app/app";
import { definitionOf } from "../../games";
import { detailsOf } from "../../games/details";
import { boardPartOf } from "../../games/parts";
import { standingOf } from "../../play/captions";
import { Definitions, writtenAnswers } from "../../play/ending/answers";
import "../../play/ending/ending.css";
import { FairnessAlarm, FairnessMark, verdictOn } from "../../play/ending/fairness";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { spaced } from "../shared/directions";
import { Start, type RoomProps } from "./hosting";
import { Tools } from "./lobby";
import { Podium, Standings } from "./players";
import { placeText, roundText, shareText, youIn } from "./wording";

/** In an evil race each player is led to a word of their own, and a Room has only the leader's. */
function answerLead({ evil, together, words = [] }: Room, isOwn: boolean): string {
  if (!evil || together)
    return t("{count, plural, one {The word was} other {The words were}}", { count: words.length });
  return isOwn ? t("Your word was") : t("One of the words was");
}

export function Answer({ room, game }: { room: Room; game?: Game }): VNode {
  const told = game ?? room;
  return (
    <>
      <p class="answer">
        {answerLead(room, Boolean(game))}{" "}
        <b class={room.title && "as-written"} dir="auto" lang={langOf(room.language)} translate={false}>
          {room.title ? told.words?.[0]?.spelling : writtenAnswers(told)}
        </b>
      </p>
      <Definitions game={told} />
    </>
  );
}

export const outcomeTitle = (room: Room): string => (room.phase === "over" ? t("Final result") : roundText(room));

/** `game` is the player's own, once it has its answer. */
type Props = RoomProps & { game: Game | undefined; commitment: string | undefined };

function Checks({ room, game, commitment }: Props): VNode | null {
  // Someone who came after the round had no game in it.
  if (!game || (!commitment && game.turns.length === 0)) return null;
  const [verdict, count] = [verdictOn(game, commitment), game.words!.length];
  return (
    <div class="foot">
      {!room.together && !definitionOf(game.game).typed && detailsOf(game.game).review && game.turns.length > 0 && (
        <a class="further" href={`/review/${game.id}`}>
          {t("Review")}
        </a>
      )}
      {verdict === "failed" ? <FairnessAlarm count={count} /> : <FairnessMark verdict={verdict} count={count} />}
    </div>
  );
}

/** Between rounds, and after the last. */
export function Outcome(props: Props): VNode {
  const { connection, room, game } = props;
  const { spoken } = useApp();
  const you = youIn(room)!;
  const isLast = room.phase === "over";
  // In an evil race the player's own word comes with their game, which may be a moment later.
  const isOwnWordDue = room.evil && !room.together && !game;
  useEffect(() => {
    const answer = isOwnWordDue ? "" : ` ${answerLead(room, Boolean(game))} ${writtenAnswers(game ?? room)}.`;
    spoken.value = `${t("Round {round} is over.", { round: room.round })}${answer} ${placeText(room, you)}.`;
  }, [isOwnWordDue]);
  useEffect(() => void scrollTo(0, 0), []);
  return (
    <Page wide class="outcome" title={outcomeTitle(room)} evil={room.evil}>
      <div class="columns">
        <div class="stack">
          {isLast && !room.together && <Podium room={room} />}
          <p class="place">
            <bdi translate={false}>{you.name}</bdi> <b>{placeText(room, you)}</b>
          </p>
          {isLast && (
            <ShareButton
              quiet={room.mayStart}
              label={t("Share")}
              what={t("Result")}
              copied={t("Result copied to the clipboard.")}
              text={shareText(room, you)}
            />
          )}
          <Start connection={connection} room={room} />
          <section class="card ending" aria-label={t("Answer")}>
            {room.shared && <h2 class="verdict">{standingOf(room.shared.game, boardPartOf(room.shared.game.game))}</h2>}
            <Answer room={room} game={game} />
            <Checks {...props} />
          </section>
        </div>
        <div class="stack">
          {!room.together && <Standings room={room} />}
          <Tools connection={connection} room={room} />
          {!room.isLocked && <p class="aside room-code">{t("Room {code}", { code: spaced(room.code) })}</p>}
        </div>
      </div>
    </Page>
  );
}
