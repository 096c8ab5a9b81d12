import type { VNode } from "preact";
import type { Game, Leaderboard, Stats } from "../../../worker/api";
import { knownLanguage } from "../../../worker/words/languages";
import type { Api } from "../../app/api";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";
import { detailsOf } from "../../games/details";
import { slugOf } from "../../games/modes";
import { DOT } from "../../text/lists";
import { formatDay } from "../../text/locale";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { IS_FRAME } from "../../ui/framed";
import { mayClimb } from "../ladder";
import { useSetDaily } from "../set-daily";
import { betterThanText, hasDailyPlace, MAKER_NOTE } from "../standing";

function placeOf({ day, challenge, date }: Game, today: string, rank: string, total: string): string {
  if (day || challenge) return t("Place {rank} of {total}", { rank, total });
  return date === today
    ? t("Your best today: place {rank} of {total}", { rank, total })
    : t("Your best of {day}: place {rank} of {total}", { day: formatDay(date), rank, total });
}

function streakOf({ streak, bestStreak }: Stats): string | undefined {
  if (streak > 0) return t("{streak, plural, other {#-day streak}}", { streak });
  if (bestStreak === 0) return t("A win starts your streak");
  return t("Best streak: {bestStreak, plural, one {# day} other {# days}}", { bestStreak });
}

/** It keeps its room while loading, so that the buttons beneath it hold still. */
function Distribution({ game, stats }: { game: Game; stats: Stats | undefined }): VNode | null {
  const isToday = game.day === useApp().clock.today.value;
  // A word that Tiles cannot play is played as Hangman, whose score has no place on the chart.
  const charted = useSetDaily()?.game ?? game.game;
  if (charted !== game.game || stats?.distribution.every((wins) => wins === 0)) return null;
  const { scores, statsRows } = detailsOf(game.game);
  const rows = (stats?.distribution ?? Array<number>(game.limit + 1).fill(0)).map((value, score) => ({
    label: `${score}`,
    value,
    yours: game.status === "won" && score === game.score,
  }));
  const mark = isToday ? t("today", { context: "beside a chart's bar" }) : formatDay(game.day!);
  return (
    <div class={stats ? "distribution" : "distribution awaited"}>
      <Bars title={scores.winsChart} rows={statsRows(rows)} mark={mark} compact />
    </div>
  );
}

type Earned = { leaderboard?: Leaderboard; stats?: Stats; isFirstDaily?: boolean };

async function earnedOnSite(api: Api, game: Game, today: string): Promise<Earned> {
  const [{ day, challenge }, language] = [game, knownLanguage(game.language)];
  const query = { game: game.game, evil: `${game.evil}`, language, today, challenge: challenge ?? undefined } as const;
  const which = day ? ({ day, perfect: "apart" } as const) : ({ board: "open", day: game.date } as const);
  const [leaderboard, profile] = await Promise.all([
    game.status === "won"
      ? api.call((routes) => routes.leaderboard.$get({ query: { ...query, ...which } }))
      : undefined,
    day ? api.call((routes) => routes.me.$get({ query: { day: today, language } })) : undefined,
  ]);
  const isFirstDaily = profile?.stats.reduce((sum, { played }) => sum + played, 0) === 1;
  return { leaderboard, isFirstDaily, stats: profile?.stats.find((each) => slugOf(each) === slugOf(game)) };
}

async function earnedAtSet(api: Api, { set, date, status }: Game, today: string): Promise<Earned> {
  const query = { set, day: date, perfect: "apart" } as const;
  const [leaderboard, stats] = await Promise.all([
    status === "won" ? api.call((routes) => routes.leaderboard.$get({ query })) : undefined,
    api.call((routes) => routes.me.dailies[":code"].$get({ param: { code: set! }, query: { day: today } })),
  ]);
  return { leaderboard, stats };
}

/** Where a ranked game leaves the player: a win's place, and a daily's streak and distribution. */
export function Reward({ game }: { game: Game }): VNode | null {
  const { api, clock } = useApp();
  const isMaker = useSetDaily()?.isMaker;
  const { day } = game;
  const today = clock.today.value;
  const won = game.status === "won";
  const { data, error } = useLoad(() => (game.set ? earnedAtSet : earnedOnSite)(api, game, today), [game.id]);
  if (!won && !day) return null;
  if (!data && error)
    return (
      <p class="reward aside">{won ? t("Your place could not be fetched.") : t("Your stats could not be fetched.")}</p>
    );

  const { leaderboard, stats, isFirstDaily } = data ?? {};
  const lead = day && leaderboard && betterThanText(leaderboard, day === today);
  const you = leaderboard && (!day || hasDailyPlace(leaderboard)) && leaderboard.you;
  const details = [stats && streakOf(stats), you && placeOf(game, today, formatNumber(you.rank), formatNumber(you.of))];
  return (
    <>
      <p class="reward">
        {lead && <b>{lead}</b>} {details.filter(Boolean).join(DOT)}
      </p>
      {isMaker && <p class="reward aside">{MAKER_NOTE}</p>}
      {day && <Distribution game={game} stats={stats} />}
      {isFirstDaily && !IS_FRAME && (
        <p class="switching aside">{t("Have a streak in another game? Bring it over in Stats.")}</p>
      )}
    </>
  );
}

/** What a game earned on the ladder of the day on which it was dealt. Null if it was not that day's ladder game. */
export function useLadderPoints(game: Game): Load<number | null> {
  const { api } = useApp();
  return useLoad(async () => {
    if (!mayClimb(game)) return null;
    const query = { day: game.date, language: knownLanguage(game.language) };
    const { ladders } = await api.call((routes) => routes.me.today.$get({ query }));
    const ladder = ladders.find(({ id }) => id === game.id);
    return ladder ? (ladder.points ?? 0) : null;
  }, [game.id]);
}

export function LadderPoints({ from: { data: points, error } }: { from: Load<number | null> }): VNode | null {
  if (typeof points !== "number")
    return error ? <p class="reward aside">{t("Your ladder points could not be fetched.")}</p> : null;
  return (
    <p class="reward">
      <b>{t("This game earned {points, plural, one {# point} other {# points}}", { points })}</b>
    </p>
  );
}
