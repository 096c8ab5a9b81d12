// What the host can do. Each request names the round on screen, so one that comes twice or late does nothing.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Room, RoomPlayer } from "../../../worker/api";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { ActionButton, useAction } from "../../ui/action";
import { Confirm, type Question } from "../../ui/confirm";
import { Dialog } from "../../ui/dialog";
import { isolated } from "../shared/naming";
import type { Connection } from "./connection";
import { sizeText } from "./wording";

export type RoomProps = { connection: Connection; room: Room };

/** The button for whoever may start the next round, and for the others what they are waiting for. */
export function Start({ connection, room }: RoomProps): VNode {
  const { api } = useApp();
  const { code, phase, round, mayStart, isHost, size } = room;
  const start = (): Promise<void> =>
    api
      .call(({ rooms }) => rooms[":code"].start.$post({ param: { code }, query: { round: `${round}` } }))
      .then(connection.accept);
  if (size === 0) return <p class="awaiting">{t("Waiting for players…")}</p>;
  if (!mayStart)
    return (
      <p class="awaiting">{phase === "over" ? t("Stay here for a rematch.") : t("Waiting for the host to start…")}</p>
    );
  return (
    <div class="actions start">
      {!isHost && <p class="aside">{t("The host is away, so you can start.")}</p>}
      <ActionButton work={start}>
        {phase === "lobby" ? t("Start the game") : phase === "over" ? t("Rematch") : t("Next round")}
      </ActionButton>
    </div>
  );
}

export function EndRound({ connection, room: { code, round } }: RoomProps): VNode {
  const { api } = useApp();
  const [question, ask] = useState<Question>();
  const ending: Question = {
    title: t("End the round"),
    text: t("Anyone who has not finished will score nothing for it."),
    action: t("End it now"),
    work: () =>
      api
        .call(({ rooms }) => rooms[":code"].end.$post({ param: { code }, query: { round: `${round}` } }))
        .then(connection.accept),
  };
  return (
    <>
      <button onClick={() => ask(ending)}>{ending.title}</button>
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </>
  );
}

function Lock({ connection, room: { code, isLocked } }: RoomProps): VNode {
  const { api } = useApp();
  const { busy, error, run } = useAction();
  const toggle = (): Promise<void> =>
    api
      .call(({ rooms }) => rooms[":code"].$patch({ param: { code }, json: { isLocked: !isLocked } }))
      .then(connection.accept);
  return (
    <>
      <button aria-busy={busy} onClick={(event) => event.detail > 1 || run(toggle)}>
        {isLocked ? t("Unlock the room") : t("Lock the room")}
      </button>
      <p class={error ? "error" : "aside"} role="status">
        {error || (isLocked ? t("The room is locked. Nobody else can join.") : t("Anyone with the code can join."))}
      </p>
    </>
  );
}

/** Opens the list of players, to remove one or to lock the room. */
export function Manage({ connection, room }: RoomProps): VNode {
  const { api } = useApp();
  const [isOpen, setOpen] = useState(false);
  const [question, ask] = useState<Question>();
  const removal = ({ id, name }: RoomPlayer): Question => ({
    title: t("Remove a player"),
    text: t("{name} will leave the room, and cannot join it again.", { name: isolated(name) }),
    action: t("Remove"),
    work: () =>
      api
        .call(({ rooms }) => rooms[":code"].players[":id"].$delete({ param: { code: room.code, id } }))
        .then(connection.accept),
  });
  return (
    <>
      <button onClick={() => setOpen(true)}>{t("Manage players")}</button>
      {isOpen && (
        <Dialog label={t("Manage players")} onClose={() => setOpen(false)}>
          <h2>{sizeText(room)}</h2>
          <Lock connection={connection} room={room} />
          <ul class="members">
            {room.players
              .filter(({ isYou }) => !isYou)
              .toSorted((a, b) => a.name.localeCompare(b.name))
              .map((player) => (
                <li key={player.id}>
                  <bdi translate={false}>{player.name}</bdi>
                  <button aria-label={t("Remove {name}", { name: player.name })} onClick={() => ask(removal(player))}>
                    {t("Remove")}
                  </button>
                </li>
              ))}
          </ul>
        </Dialog>
      )}
      {question && <Confirm question={question} onClose={() => ask(undefined)} />}
    </>
  );
}
