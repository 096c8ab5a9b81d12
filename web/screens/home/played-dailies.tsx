import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { STATUS_NAMES } from "../../app/player";
import { titleOf } from "../../games/modes";
import { setDailyPath } from "../../play/set-daily";
import { t } from "../../text/t";

/** The dailies that others made, so that nobody needs a link twice. */
export function PlayedDailies({ day }: { day: string }): VNode | null {
  const { api, clock } = useApp();
  const { data, error } = useLoad(() => api.call((routes) => routes.me.dailies.$get({ query: { day } })), [day]);
  if (!data && error) return <p class="aside">{t("Your other dailies could not be listed just now.")}</p>;
  if (!data?.dailies.length) return null;
  return (
    <nav class="links played" aria-label={t("Other dailies that you play")}>
      {data.dailies.map(({ code, title, game, accent, status }) => (
        <a key={code} href={setDailyPath({ code })} onClick={clock.catchUp}>
          <i style={{ background: accent }} />
          <b translate={false}>
            <bdi>{title}</bdi>
          </b>{" "}
          <span class="aside">
            {titleOf({ game, evil: false })} · {status ? STATUS_NAMES[status] : t("no puzzle today")}
          </span>
        </a>
      ))}
    </nav>
  );
}
