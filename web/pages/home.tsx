import type { VNode } from "preact";
import { useApp } from "../state/app";
import { dailyPath, MODES, slugOf, titleOf } from "../games/modes";
import { formatDay } from "../text/locale";
import { Icon, Keyhole } from "../ui/icon";
import { Page } from "../ui/page";
import { STATUS_WORDS } from "../shell/header";
import { OpenLink } from "../widgets/open-link";

const PLACES = [
  ["/free", "Free play", "A new word every time"],
  ["/archive", "Archive", "Every daily so far"],
  ["/stats", "Stats", "Your streaks and scores"],
  ["/leaderboard", "Leaderboard", "The top ten, and your place"],
  ["/groups", "Groups", "A private board for friends"],
  ["/challenge", "Challenge a friend", "You choose the word"],
  ["/settings", "Settings", "Theme, strict modes, keys"],
  ["/you", "Your name and data", "Move to a new phone"],
  ["/rules", "How to play", "The rules, by example"],
  ["/credits", "Credits", "Where the words come from"],
];

export default function Home(): VNode {
  const { player, clock } = useApp();
  const name = player.name.value;
  const { error } = player.today.state.value;
  return (
    <Page title={name ? `Hello, ${name}` : "Today's cases"} lead={formatDay(clock.today.value, { dateStyle: "full" })}>
      <p class="error" role="alert">
        {error ? `${error.message} Trying again…` : ""}
      </p>
      <nav class="dailies" aria-label="Today's puzzles">
        {MODES.map((mode) => (
          <a key={slugOf(mode)} class={mode.evil ? "evil" : "classic"} href={dailyPath(mode)} onClick={clock.catchUp}>
            <Keyhole />
            <b>{titleOf(mode)}</b>
            <span>
              <Icon name={player.statusOf(mode)} />
              {STATUS_WORDS[player.statusOf(mode)]}
            </span>
          </a>
        ))}
      </nav>
      <nav class="links" aria-label="More">
        {PLACES.map(([href, title, note]) => (
          <a key={href} href={href}>
            <b>{title}</b> <span class="aside">{note}</span>
          </a>
        ))}
      </nav>
      <OpenLink />
    </Page>
  );
}
