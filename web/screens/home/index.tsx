import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { WORDS_LANGUAGE } from "../../app/language";
import { useDay } from "../../app/load";
import { STATUS_NAMES } from "../../app/player";
import { definitionOf, GAME_NAMES } from "../../games";
import { dailyPath, MODES, slugOf, titleOf } from "../../games/modes";
import { LadderLink } from "../../play/ladder";
import { ShareDay } from "../../play/share-day";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Icon, Keyhole } from "../../ui/icon";
import { Page } from "../../ui/page";
import { CodeForm, OpenLink } from "../shared/link-forms";
import "./home.css";

const PLACES = [
  ["/free", t("Free play"), t("A new word every time")],
  ["/archive", t("Archive"), t("Every daily so far")],
  ["/stats", t("Stats"), t("Your streaks and scores")],
  ["/leaderboard", t("Leaderboard"), t("The top ten, and your place")],
  ["/groups", t("Groups"), t("A private board for friends")],
  ["/sets", t("Sets and challenges"), t("Your own words, for a class")],
  ["/challenge", t("Challenge a friend"), t("You choose the word")],
  ["/settings", t("Settings"), t("Language, theme, hard mode")],
  ["/you", t("Your name and data"), t("Move to a new phone")],
  ["/rules", t("How to play"), t("The rules, by example")],
  ["/credits", t("Credits"), t("Where the words come from")],
];

export default function Home(): VNode {
  const { player, clock } = useApp();
  const name = player.name.value;
  const { error } = player.today.state.value;
  const day = clock.today.value;
  const results = useDay(day, WORDS_LANGUAGE).data;
  return (
    <Page
      class="home"
      title={name ? t("Hello, {name}", { name }) : t("Today's cases")}
      lead={formatDay(day, { dateStyle: "full" })}
    >
      <p class="error" role="alert">
        {error ? `${error.message} ${t("Trying again…")}` : ""}
      </p>
      <CodeForm />
      <nav class="dailies" aria-label={t("Today's puzzles")}>
        {MODES.map((mode) => (
          <a key={slugOf(mode)} class={mode.evil ? "evil" : "classic"} href={dailyPath(mode)} onClick={clock.catchUp}>
            <Keyhole />
            <b>{titleOf(mode)}</b>
            <span>
              <Icon name={player.statusOf(mode)} />
              {STATUS_NAMES[player.statusOf(mode)]}
            </span>
          </a>
        ))}
      </nav>
      {results && <ShareDay results={results} day={day} language={WORDS_LANGUAGE} />}
      <h2 id="ladder">{t("Today's ladder game")}</h2>
      <nav class="ladder-links" aria-labelledby="ladder">
        {GAME_NAMES.map((game) => (
          <LadderLink
            key={game}
            game={game}
            language={WORDS_LANGUAGE}
            today={results}
            label={definitionOf(game).title}
          />
        ))}
      </nav>
      <nav class="links" aria-label={t("More")}>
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
