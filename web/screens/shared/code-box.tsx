import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { CODE_LENGTHS, type CodeKind } from "../../../worker/common/codes";
import type { Api } from "../../app/api";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { TextForm } from "../../ui/text-form";
import { destinationOf } from "./destination";

/** A code is checked before its screen opens, so that a slip can be corrected in place. */
const PATH_OF_CODE: Record<CodeKind, (api: Api, code: string) => Promise<string>> = {
  set: async (api, code) => `/s/${(await api.call((routes) => routes.sets.open.$post({ json: { code } }))).code}`,
  room: async (_, code) => `/r/${code}`,
};

const REFUSALS = {
  empty: t("Type a code, or paste a link."),
  "foreign-link": t("That link is not one of this game's. Check that you copied all of it."),
  "no-code": t("That is not a code or a link. A word set's code has {length} letters and digits.", {
    length: CODE_LENGTHS.set,
  }),
};

/** Opens any code or link. An installed app has no address bar, and on iOS links open in the browser instead. */
export function CodeBox(): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  async function open(text: string): Promise<void> {
    const found = destinationOf(text, location.host);
    if (found.kind === "none") throw new Error(REFUSALS[found.cause]);
    route(found.kind === "page" ? found.path : await PATH_OF_CODE[found.of](api, found.code));
  }
  return (
    <div class="card">
      <TextForm label={t("Have a code or a link?")} action={t("Open")} onSubmit={open} />
    </div>
  );
}
