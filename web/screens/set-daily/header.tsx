import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { useApp } from "../../app/app";
import { setDailyPath, type SetDaily } from "../../play/set-daily";
import { t } from "../../text/t";
import { IS_FRAME } from "../../ui/framed";
import { Icon } from "../../ui/icon";

const TABS = [
  ["", t("Today")],
  ["archive", t("Archive")],
  ["leaderboard", t("Top ten")],
  ["stats", t("Stats")],
] as const;

/** A longer title is set small, on two lines. */
const SHORT_TITLE = 20;

/** It takes the place of the site's. */
export function Header({ daily }: { daily: SetDaily }): VNode {
  const { clock } = useApp();
  const { step = "" } = useRoute().params;
  const current = (view: string): "page" | undefined => (view === step ? "page" : undefined);
  const tools = [
    [setDailyPath(daily, "rules"), "help", t("Help")],
    IS_FRAME ? (["/settings", "home", t("Settings")] as const) : (["/home", "home", t("Home")] as const),
  ] as const;
  return (
    <header>
      <div class="bar">
        <a
          class={daily.title.length > SHORT_TITLE ? "name long" : "name"}
          href={setDailyPath(daily)}
          title={daily.title}
          translate={false}
          onClick={clock.catchUp}
        >
          <bdi>{daily.title}</bdi>
        </a>
        {tools.map(([href, icon, name]) => (
          <a key={href} class="tool" href={href} aria-label={name} title={name}>
            <Icon name={icon} />
          </a>
        ))}
      </div>
      <nav class="tabs" aria-label={t("This daily")}>
        {TABS.map(([view, name]) => (
          <a key={view} href={setDailyPath(daily, view)} aria-current={current(view)} onClick={clock.catchUp}>
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}
