import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { CODE_LENGTHS, isCodeOf, type CodeKind } from "../../../worker/common/codes";
import type { Api, ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { setDailyPath } from "../../play/set-daily";
import { t } from "../../text/t";
import { TextForm } from "../../ui/text-form";
import { destinationOf } from "./destination";

export const NO_SUCH_CODE = t(
  "That is not a room's code. One has {length} letters and digits, and never A, E, I, L, O, U, 0 or 1.",
  { length: CODE_LENGTHS.room },
);

/** A code is checked before its screen opens, so that a slip can be corrected in place. Only joining tests a room's. */
const PATH_OF_CODE: Record<CodeKind, (api: Api, code: string, day?: string) => Promise<string>> = {
  set: (api, code, day) =>
    api
      .call((routes) => routes.sets.open.$post({ json: { code } }))
      .then(
        (set) => setDailyPath(set, day),
        (error: ApiError) => {
          if (error.code !== "not_found") throw error;
          const other = t("A room's code has {length} letters and digits.", { length: CODE_LENGTHS.room });
          throw new Error(`${error.message} ${other}`);
        },
      ),
  room: async (_, code) => (isCodeOf("room", code) ? `/r/${code}` : Promise.reject(new Error(NO_SUCH_CODE))),
};

const REFUSALS = {
  empty: t("Type a code, or paste a link."),
  "foreign-link": t("That link is not one of this game's. Check that you copied all of it."),
  "no-code": t(
    "That is not a code or a link. A word set's code has {set} letters and digits, and a room's has {room}.",
    { set: CODE_LENGTHS.set, room: CODE_LENGTHS.room },
  ),
};

/** Opens any code or link. An installed app has no address bar, and on iOS links open in the browser instead. */
export function CodeBox({ initial, onOpen }: { initial?: string; onOpen?(): void }): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  async function open(text: string): Promise<void> {
    const found = destinationOf(text, location.host);
    if (found.kind === "none") throw new Error(REFUSALS[found.cause]);
    route(found.kind === "page" ? found.path : await PATH_OF_CODE[found.of](api, found.code, found.day));
    onOpen?.();
  }
  return (
    <div class="card">
      <TextForm label={t("Have a code or a link?")} action={t("Open")} initial={initial} onSubmit={open} />
    </div>
  );
}
