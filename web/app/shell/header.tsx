import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { definitionOf, GAME_NAMES } from "../../games";
import { dailyPath, modesOf } from "../../games/modes";
import { t } from "../../text/t";
import { Icon, Keyhole } from "../../ui/icon";
import { useApp } from "../app";
import { LanguageButton } from "../language-choice";
import { STATUS_NAMES } from "../player";

const TOOLS = [
  ["/rules", "help", t("Help")],
  ["/stats", "stats", t("Stats")],
  ["/home", "home", t("Home")],
] as const;

const [BEFORE_KEYHOLE, AFTER_KEYHOLE] = WORDMARK;

export function Header(): VNode {
  const { player, clock } = useApp();
  const { path } = useLocation();
  const current = (href: string): "page" | undefined => (path === href ? "page" : undefined);
  return (
    <header class={path.startsWith("/s/") ? "over-set" : undefined}>
      <nav class="bar" aria-label={t("Site")}>
        <a class="wordmark" href="/" aria-label={SITE_NAME} translate={false} onClick={clock.catchUp}>
          {BEFORE_KEYHOLE}
          <Keyhole />
          {AFTER_KEYHOLE}
        </a>
        <LanguageButton />
        {TOOLS.map(([href, icon, name]) => (
          <a key={href} class="tool" href={href} aria-label={name} title={name} aria-current={current(href)}>
            <Icon name={icon} />
          </a>
        ))}
      </nav>
      <nav class="tabs" aria-label={t("Games")}>
        {GAME_NAMES.map((game) => {
          const [href, evilHref] = modesOf(game).map(dailyPath);
          const status = player.statusOf({ game, evil: false });
          return (
            <a
              key={game}
              href={href}
              aria-current={path === evilHref ? "true" : current(href!)}
              onClick={clock.catchUp}
            >
              <small>
                <Icon name={status} />
                {t("Daily", { context: "label over a game's name" })}
              </small>{" "}
              {definitionOf(game).title}
              <span class="unseen">, {STATUS_NAMES[status]}</span>
            </a>
          );
        })}
        <a href="/free" aria-current={path.startsWith("/game/") ? "true" : current("/free")}>
          {t("Free play")}
        </a>
      </nav>
    </header>
  );
}
