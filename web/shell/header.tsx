import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useApp } from "../state/app";
import { dailyPath, MODES, TITLES } from "../games/modes";
import type { DailyStatus } from "../state/player";
import { Icon, Keyhole } from "../ui/icon";

export const STATUS_WORDS: Record<DailyStatus, string> = {
  unknown: "not known yet",
  new: "not played",
  playing: "in progress",
  won: "won",
  lost: "lost",
};

const LINKS = [
  ["/rules", "Help"],
  ["/leaderboard", "Leaderboard"],
  ["/home", "Home"],
] as const;

export function Header(): VNode {
  const { player, clock } = useApp();
  const { path } = useLocation();
  const current = (href: string): "page" | undefined => (path === href ? "page" : undefined);
  return (
    <header>
      <nav class="bar" aria-label="Site">
        <a class="wordmark" href="/" aria-label="Mystery Word" translate={false} onClick={clock.catchUp}>
          MYSTERY W<Keyhole />
          RD
        </a>
        {LINKS.map(([href, name]) => (
          <a key={href} class="tool" href={href} aria-label={name} title={name} aria-current={current(href)}>
            <Icon name={name} />
          </a>
        ))}
      </nav>
      <nav class="tabs" aria-label="Games">
        {MODES.map((mode) => (
          <a
            key={dailyPath(mode)}
            href={dailyPath(mode)}
            aria-current={current(dailyPath(mode))}
            onClick={clock.catchUp}
          >
            <small>
              <Icon name={player.statusOf(mode)} />
              {mode.evil ? "Evil" : "Daily"}
            </small>{" "}
            {TITLES[mode.game]}
            <span class="unseen">, {STATUS_WORDS[player.statusOf(mode)]}</span>
          </a>
        ))}
        <a href="/free" aria-current={path.startsWith("/game/") ? "true" : current("/free")}>
          <small>Free</small> Play
        </a>
      </nav>
    </header>
  );
}
