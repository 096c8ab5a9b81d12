import type { VNode } from "preact";
import { titleOf } from "../../games/modes";
import { boardPartOf } from "../../games/parts";
import { HowToPlay } from "../../play/welcome";
import { t } from "../../text/t";
import { EVIL_EXPLANATION } from "../../ui/evil-switch";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { ChangeName } from "./door";
import { Manage, Start, type RoomProps } from "./hosting";
import { Invitation, linkTo } from "./invitation";
import { Arrivals } from "./players";
import { sizeText, summaryOf, wayOf, youIn } from "./wording";

export const Tools = (props: RoomProps): VNode => (
  <div class="actions minor">
    <ChangeName {...props} name={youIn(props.room)!.name} />
    {props.room.isHost && (
      <>
        <Manage {...props} />
        <a class="button" href={`/r/${props.room.code}/screen`} target="_blank">
          {t("Open the big screen")}
        </a>
      </>
    )}
  </div>
);

export function Lobby(props: RoomProps): VNode {
  const { room } = props;
  return (
    <Page wide title={room.title ?? titleOf(room)} lead={summaryOf(room)} evil={room.evil}>
      <div class="columns">
        <div class="stack">
          <section class="card">
            <h2>{sizeText(room)}</h2>
            <Start {...props} />
            <Arrivals room={room} />
          </section>
          <section class="card">
            {room.isLocked ? <p>{t("The room is locked. Nobody else can join.")}</p> : <Invitation code={room.code} />}
            {!room.isLocked && (
              <ShareButton
                link
                quiet
                label={t("Share the link")}
                what={t("Link to the room")}
                copied={t("Link copied to the clipboard.")}
                text={linkTo(room.code)}
              />
            )}
          </section>
        </div>
        <div class="stack">
          <section class="card">
            <h2>{t("How to play")}</h2>
            <HowToPlay game={room.game} part={boardPartOf(room.game)} />
            {room.evil && <p>{EVIL_EXPLANATION}</p>}
            <p>{wayOf(room).rule}</p>
          </section>
          <Tools {...props} />
        </div>
      </div>
    </Page>
  );
}
