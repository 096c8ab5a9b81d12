import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { slugOf } from "../../games/modes";
import { useApp } from "../../state/app";
import { formatNumber } from "../../text/locale";
import { t } from "../../text/t";
import { useLoad } from "../../widgets/load";

const placeOf = ({ day, challenge }: Game, rank: string, total: string): string =>
  day || challenge
    ? t("Place {rank} of {total}", { rank, total })
    : t("Your best today: place {rank} of {total}", { rank, total });

/** What a ranked win earned. It keeps its line while loading. */
export function Reward({ game }: { game: Game }): VNode {
  const { api, clock } = useApp();
  const { day, challenge, language } = game;
  const today = clock.today.value;
  const { data, error } = useLoad(async () => {
    const query = { game: game.game, evil: `${game.evil}`, language, board: day ? "daily" : "open", today } as const;
    const [{ you }, profile] = await Promise.all([
      api.call((routes) =>
        routes.leaderboard.$get({ query: { ...query, day: day ?? undefined, challenge: challenge ?? undefined } }),
      ),
      day ? api.call((routes) => routes.me.$get({ query: { day: today, language } })) : undefined,
    ]);
    const streak = profile?.stats.find((each) => slugOf(each) === slugOf(game))?.streak;
    return [
      streak && t("{streak, plural, other {#-day streak}}", { streak }),
      you && placeOf(game, formatNumber(you.rank), formatNumber(you.of)),
    ]
      .filter(Boolean)
      .join(" · ");
  }, [game.id]);
  return <p class={data ? "reward" : "reward aside"}>{data ?? (error ? t("Your place could not be fetched.") : "")}</p>;
}
