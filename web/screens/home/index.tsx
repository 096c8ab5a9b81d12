import type { VNode } from "preact";
import type { GameName, Today } from "../../../worker/api";
import { useApp } from "../../app/app";
import { WORDS_LANGUAGE } from "../../app/language";
import { useDay } from "../../app/load";
import { STATUS_NAMES } from "../../app/player";
import { GAME_NAMES } from "../../games";
import { dailyPath, modesOf, scoreText, titleOf } from "../../games/modes";
import { ShareDay } from "../../play/share-day";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Icon, Keyhole } from "../../ui/icon";
import { Page } from "../../ui/page";
import { CodeBox } from "../shared/code-box";
import { CurrentRoom } from "./current-room";
import "./home.css";
import { PlayedDailies } from "./played-dailies";

/** It leads to the classic daily, whose Evil switch leads on to the other. */
function GameCard({ game, results }: { game: GameName; results: Today | undefined }): VNode {
  const { player, clock } = useApp();
  const [classic, evil] = [{ game, evil: false }, modesOf(game).find((mode) => mode.evil)];
  const status = player.statusOf(classic);
  const {
    score,
    limit,
    strict = "off",
  } = results?.dailies.find((daily) => daily.game === game && !daily.evil && daily.status === status) ?? {};
  return (
    <a href={dailyPath(classic)} data-status={status} onClick={clock.catchUp}>
      <Keyhole />
      <b>{titleOf(classic)}</b>{" "}
      <span>
        <Icon name={status} />
        {STATUS_NAMES[status]}{" "}
        {status === "won" && score !== undefined && scoreText({ won: true, score, strict }, `/${limit}`)}
      </span>{" "}
      {evil && (
        <small>
          {titleOf(evil)} · {STATUS_NAMES[player.statusOf(evil)]}
        </small>
      )}
    </a>
  );
}

const Place = ({ href, title, note }: { href: string; title: string; note: string }): VNode => (
  <a href={href}>
    <b>{title}</b> <span class="aside">{note}</span>
  </a>
);

export default function Home(): VNode {
  const { player, clock } = useApp();
  const name = player.name.value;
  const { error } = player.today.state.value;
  const day = clock.today.value;
  const results = useDay(day, WORDS_LANGUAGE).data;
  return (
    <Page
      wide
      class="home"
      title={name ? t("Hello, {name}", { name }) : t("Home")}
      lead={formatDay(day, { dateStyle: "full" })}
    >
      <p class="error" role="alert">
        {error ? `${error.message} ${t("Trying again…")}` : ""}
      </p>
      <CurrentRoom />
      <section>
        <h2>{t("Today")}</h2>
        <div class="dailies">
          {GAME_NAMES.map((game) => (
            <GameCard key={game} game={game} results={results} />
          ))}
        </div>
        {results && <ShareDay results={results} day={day} language={WORDS_LANGUAGE} />}
        {results?.player && <PlayedDailies day={day} />}
        <div class="links columns">
          <Place href="/free" title={t("Free play")} note={t("New words, and today's ladder game")} />
          <Place href="/archive" title={t("Archive")} note={t("Every daily so far")} />
        </div>
      </section>
      <div class="columns">
        <section>
          <h2>{t("With others")}</h2>
          <CodeBox />
          <div class="links">
            <Place href="/rooms" title={t("Start a room")} note={t("Play live with friends or a class")} />
            <Place href="/groups" title={t("Groups")} note={t("A private board for friends")} />
            <Place href="/challenge" title={t("Challenge a friend")} note={t("You choose the word")} />
            <Place href="/leaderboard" title={t("Leaderboard")} note={t("The top ten, and your place")} />
          </div>
        </section>
        <section>
          <h2>{t("With your own words")}</h2>
          <a class="card teachers" href="/sets">
            <b>{t("Word sets")}</b>{" "}
            <span class="aside">{t("Paste your own words, give the class a code, and see how everyone did.")}</span>
          </a>
          <a class="card teachers" href="/dailies">
            <b>{t("Your own daily")}</b>{" "}
            <span class="aside">{t("A word a day from your own list, for a club, a school or your site.")}</span>
          </a>
        </section>
      </div>
      <a class="last aside" href="/settings">
        {t("Settings, your name and data")}
      </a>
    </Page>
  );
}
