import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { slugOf } from "../../games/modes";
import { formatDay } from "../../text/locale";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { betterThanText, hasDailyPlace } from "../standing";

function placeOf({ day, challenge, date }: Game, today: string, rank: string, total: string): string {
  if (day || challenge) return t("Place {rank} of {total}", { rank, total });
  return date === today
    ? t("Your best today: place {rank} of {total}", { rank, total })
    : t("Your best of {day}: place {rank} of {total}", { day: formatDay(date), rank, total });
}

/** What a ranked win earned. It keeps its line while loading. */
export function Reward({ game }: { game: Game }): VNode {
  const { api, clock } = useApp();
  const { day, challenge, language } = game;
  const today = clock.today.value;
  const { data, error } = useLoad(async () => {
    const query = {
      game: game.game,
      evil: `${game.evil}`,
      language,
      today,
      challenge: challenge ?? undefined,
    } as const;
    const which = day ? ({ day, perfect: "apart" } as const) : ({ board: "open", day: game.date } as const);
    const [leaderboard, profile] = await Promise.all([
      api.call((routes) => routes.leaderboard.$get({ query: { ...query, ...which } })),
      day ? api.call((routes) => routes.me.$get({ query: { day: today, language } })) : undefined,
    ]);
    const streak = profile?.stats.find((each) => slugOf(each) === slugOf(game))?.streak;
    const { you } = leaderboard;
    const details = [
      streak && t("{streak, plural, other {#-day streak}}", { streak }),
      you && (!day || hasDailyPlace(leaderboard)) && placeOf(game, today, formatNumber(you.rank), formatNumber(you.of)),
    ];
    return { lead: day && betterThanText(leaderboard, day === today), rest: details.filter(Boolean).join(" · ") };
  }, [game.id]);
  if (!data) return <p class="reward aside">{error && t("Your place could not be fetched.")}</p>;
  return (
    <p class="reward">
      {data.lead && <b>{data.lead}</b>} {data.rest}
    </p>
  );
}
