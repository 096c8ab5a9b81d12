import type { VNode } from "preact";
import type { Game } from "../../worker/play/view";
import { useApp } from "../models/app";
import { slugOf } from "../models/modes";
import { useLoad } from "../ui/load";

/** What a win earned. It keeps its line while loading, and stays blank if the boards cannot be reached. */
export function Reward({ game }: { game: Game }): VNode {
  const { api, clock } = useApp();
  const { day, challenge, ranked } = game;
  const today = clock.today.value;
  const { data = "" } = useLoad(async () => {
    if (!ranked)
      return day ? "Archive games are not ranked." : "Not ranked: that takes a name and the default settings.";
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
  return <p class={ranked ? "reward" : "reward aside"}>{data}</p>;
}
