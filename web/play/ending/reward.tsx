import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { useApp } from "../../state/app";
import { slugOf } from "../../games/modes";
import { useLoad } from "../../widgets/load";

/** What a ranked win earned. It keeps its line while loading. */
export function Reward({ game }: { game: Game }): VNode {
  const { api, clock } = useApp();
  const { day, challenge } = game;
  const today = clock.today.value;
  const { data, error } = useLoad(async () => {
    const query = { game: game.game, evil: `${game.evil}`, board: day ? "daily" : "open", today } as const;
    const [{ you }, profile] = await Promise.all([
      api.call((routes) =>
        routes.leaderboard.$get({ query: { ...query, day: day ?? undefined, challenge: challenge ?? undefined } }),
      ),
      day ? api.call((routes) => routes.me.$get({ query: { day: today } })) : undefined,
    ]);
    const streak = profile?.stats.find((each) => slugOf(each) === slugOf(game))?.streak;
    const place =
      you &&
      `${day || challenge ? "Place" : "Your best today: place"} ${you.rank.toLocaleString("en")} of ${you.of.toLocaleString("en")}`;
    return [streak && `${streak}-day streak`, place].filter(Boolean).join(" · ");
  }, [game.id]);
  return <p class={data ? "reward" : "reward aside"}>{data ?? (error ? "Your place could not be fetched." : "")}</p>;
}
