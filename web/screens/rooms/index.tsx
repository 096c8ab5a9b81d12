import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { isCodeOf, plainCode } from "../../../worker/common/codes";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { Trouble } from "../../ui/trouble";
import { NO_SUCH_CODE } from "../shared/code-box";
import { noteRoom } from "../shared/last-room";
import { BigScreen } from "./big-screen";
import { createConnection } from "./connection";
import { AskForCode, Door } from "./door";
import { Lobby } from "./lobby";
import "./rooms.css";
import { Round } from "./round";
import { roundKey, youIn } from "./wording";

function InRoom({ code, wantsScreen }: { code: string; wantsScreen: boolean }): VNode {
  const { api } = useApp();
  const connection = useMemo(() => createConnection(api, code), []);
  useLayoutEffect(connection.watch, []);
  const [room, error] = [connection.room.value, connection.error.value];
  useLayoutEffect(() => room && noteRoom(code), [Boolean(room)]);

  // A stranger is told the same of a room as of a code that has none.
  if (error?.code === "not_found" && !room) return <Door connection={connection} code={code} />;
  if (error?.code === "not_found")
    return <Trouble title={t("Room closed")} message={t("This room has closed. Ask its host for a new code.")} />;
  if (error && !error.temporary) return <Trouble title={t("Not in this room")} message={error.message} />;

  const warning = error && `${error.message} ${t("Trying again…")}`;
  if (!room)
    return (
      <Page title={t("Join a room")}>
        <p class="error" role="alert">
          {warning}
        </p>
        <div class="loading" role="img" aria-label={t("Loading")} />
      </Page>
    );
  const props = { connection, room };
  const isPresenting = wantsScreen && room.isHost;
  if (!isPresenting && !youIn(room)) return <Door connection={connection} code={code} />;
  return (
    <>
      <p class="out-of-touch" role="alert">
        {warning}
      </p>
      {isPresenting ? (
        <BigScreen {...props} />
      ) : room.phase === "lobby" ? (
        <Lobby {...props} />
      ) : (
        <Round key={roundKey(room)} {...props} />
      )}
    </>
  );
}

/** A live room, for its players and its host. */
export default function Rooms(): VNode {
  const { code: typed, view } = useRoute().params;
  const code = plainCode(typed ?? "");
  return (
    <div class="rooms">
      {isCodeOf("room", code) ? (
        <InRoom key={code} code={code} wantsScreen={view === "screen"} />
      ) : (
        <AskForCode key={code} typed={typed} error={typed && NO_SUCH_CODE} />
      )}
    </div>
  );
}
