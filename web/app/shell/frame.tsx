// The shell of a game that is embedded in another site's page.
import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { exec } from "preact-iso/router";
import { t } from "../../text/t";
import { EMBEDDED } from "../../ui/framed";
import { Icon } from "../../ui/icon";
import { loadForTab } from "../../ui/storage";
import { useApp } from "../app";
import { JUST_ERASED } from "../saves";
import { FrameLocation } from "./frame-location";
import { embeddedAt, type Embedded } from "./frame-routes";
import { Notices } from "./notices";
import { Screen } from "./shell";

function Header({ title, home, rules, stats }: Embedded): VNode {
  const { clock } = useApp();
  const { url } = useLocation();
  const tools = [
    [rules, "help", t("Help")],
    [stats, "stats", t("Stats")],
    ["/settings", "home", t("Settings")],
  ] as const;
  return (
    <header>
      <nav class="bar" aria-label={t("Site")}>
        <a class="wordmark" href={home} onClick={clock.catchUp}>
          {title}
        </a>
        {tools.map(([href, icon, name]) =>
          !href ? null : url === href ? (
            <a key={href} class="tool" href={home} aria-label={t("Back to the game")} title={t("Back to the game")}>
              <Icon name="close" />
            </a>
          ) : (
            <a key={href} class="tool" href={href} aria-label={name} title={name}>
              <Icon name={icon} />
            </a>
          ),
        )}
      </nav>
    </header>
  );
}

export default function Frame(): VNode {
  const { spoken } = useApp();
  const embedded = embeddedAt(EMBEDDED);
  const { home = "/", routes = {} } = embedded ?? {};
  return (
    <FrameLocation
      start={loadForTab(JUST_ERASED) ? "/settings" : home}
      shows={(path) => Object.keys(routes).some((pattern) => exec(path, pattern))}
    >
      {embedded && <Header {...embedded} />}
      <Notices />
      <Screen routes={routes} />
      <div class="unseen" role="status">
        {spoken}
      </div>
    </FrameLocation>
  );
}
