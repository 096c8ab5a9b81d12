import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import type { SanctionNotice } from "../../../worker/api";
import { isolated, leaderboardName } from "../../screens/shared/naming";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { loadForTab, storeForTab } from "../../ui/storage";
import { useApp } from "../app";
import { OfferNotice } from "../offers";

const PUT_OFF = "resume-put-off";

/** Where an offer interrupts nothing. */
const RESTING_PLACES = ["/home", "/stats"];

const textOf = (notice: SanctionNotice): string =>
  notice.kind === "name"
    ? t("The site's operator has hidden the name “{name}”. You keep your results, and can choose another name.", {
        name: isolated(notice.name),
      })
    : t("The site's operator has voided your result on this board: {board}.", { board: leaderboardName(notice) });

/** What the operator has done that concerns this player, one thing at a time. */
function OperatorNotice(): VNode | null {
  const { api, player } = useApp();
  const { path } = useLocation();
  const [isPutOff, setPutOff] = useState(Boolean(loadForTab(PUT_OFF)));
  const { notices: [notice] = [], canResume } = player.today.state.value.data ?? {};

  async function markSeen({ id }: SanctionNotice): Promise<void> {
    await api.call((routes) => routes.me.notices[":id{[0-9]+}"].$delete({ param: { id: `${id}` } }));
    await player.today.reload();
  }

  function putOff(): void {
    storeForTab(PUT_OFF, "yes");
    setPutOff(true);
  }

  if (notice)
    return (
      <aside class="shell-notice card" key={notice.id}>
        <p role="status">{textOf(notice)}</p>
        <div class="actions">
          <ActionButton work={() => markSeen(notice)}>{t("Got it")}</ActionButton>
        </div>
      </aside>
    );
  if (!canResume || isPutOff || path === "/recover") return null;
  return (
    <aside class="shell-notice card">
      <p role="status">
        {t("This device was another player until the site changed its key. You can go back to that player.")}
      </p>
      <div class="actions">
        <button onClick={putOff}>{t("Not now")}</button>
        <a class="button primary" href="/recover#former">
          {t("See that player")}
        </a>
      </div>
    </aside>
  );
}

export function Notices(): VNode {
  const { notices, canResume } = useApp().player.today.state.value.data ?? {};
  const { path } = useLocation();
  return (
    <>
      <OperatorNotice />
      <OfferNotice isWelcome={RESTING_PLACES.includes(path) && !notices && !canResume} />
    </>
  );
}
