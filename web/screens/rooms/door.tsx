import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Room } from "../../../worker/api";
import type { ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";
import { Page } from "../../ui/page";
import { loadForTab, storeForTab } from "../../ui/storage";
import { TextForm } from "../../ui/text-form";
import { CodeBox } from "../shared/code-box";
import { spaced } from "../shared/directions";
import type { Connection } from "./connection";

/** So that it is typed only once, after a mistyped code too. It is not the name on the public boards. */
const NAME = "room-name";

function useJoin(connection: Connection, code: string): (name: string) => Promise<void> {
  const { api } = useApp();
  return async (name) => {
    storeForTab(NAME, name);
    connection.accept(
      await api.callInTurn(({ rooms }) => rooms[":code"].join.$post({ param: { code }, json: { name } })),
    );
  };
}

export const AskForCode = ({ typed, error, onOpen }: { typed?: string; error?: string; onOpen?(): void }): VNode => (
  <Page title={t("Join a room")}>
    {error && (
      <p class="error" role="alert">
        {error}
      </p>
    )}
    <CodeBox initial={typed} onOpen={onOpen} />
    <a class="button" href="/rooms">
      {t("Start a room")}
    </a>
  </Page>
);

type Props = { connection: Connection; code: string };

/** Only joining tests a code, so a slip comes to light here, and goes back into the box. */
export function Door({ connection, code }: Props): VNode {
  const { player } = useApp();
  const join = useJoin(connection, code);
  const [refusal, setRefusal] = useState("");
  const isHost = connection.room.value?.isHost;
  const enter = (name: string): Promise<void> =>
    join(name).catch((error: ApiError) =>
      error.code === "not_found" ? setRefusal(error.message) : Promise.reject(error),
    );

  if (refusal) return <AskForCode typed={spaced(code)} error={refusal} onOpen={() => setRefusal("")} />;
  return (
    <Page title={isHost ? t("Your room is open") : t("Join a room")} lead={t("Room {code}", { code: spaced(code) })}>
      <section class="card">
        <TextForm
          label={t("Your name")}
          action={t("Join")}
          autocomplete="nickname"
          initial={loadForTab(NAME) || (player.name.value ?? "")}
          onSubmit={enter}
        />
        <p class="aside">{t("Everyone in the room will see this name.")}</p>
      </section>
      {isHost && (
        <a class="button" href={`/r/${code}/screen`}>
          {t("Open the big screen")}
        </a>
      )}
    </Page>
  );
}

/** The device may have changed hands. */
export function ChangeName({ connection, room, name }: { connection: Connection; room: Room; name: string }): VNode {
  const join = useJoin(connection, room.code);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <button onClick={() => setOpen(true)}>{t("Change my name")}</button>
      {isOpen && (
        <Dialog label={t("Change my name")} onClose={close}>
          <h2>{t("Your name")}</h2>
          <TextForm
            label={t("Your name")}
            action={t("Save")}
            initial={name}
            onSubmit={(typed) => join(typed).then(close)}
          />
        </Dialog>
      )}
    </>
  );
}
