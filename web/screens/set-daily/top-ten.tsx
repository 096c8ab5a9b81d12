import type { VNode } from "preact";
import type { Leaderboard } from "../../../worker/api";
import { isDay } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { isOpenOn, setDailyPath, type SetDaily } from "../../play/set-daily";
import { MAKER_NOTE } from "../../play/standing";
import { t } from "../../text/t";
import { Questions } from "../leaderboard/questions";
import { mayBeListed, ScoreLeaderboard, type Scores } from "../leaderboard/scores";
import { useHasAgreed } from "../leaderboard/spoilers";
import { DailyPage } from "./daily-page";
import { reasonForNone } from "./puzzle";

function Board({ daily }: { daily: SetDaily }): VNode {
  const { api, clock } = useApp();
  const today = clock.today.value;
  const last = daily.lastDay < today ? daily.lastDay : today;
  const asked = useQuery().query.day ?? "";
  const day = isDay(asked) && asked >= daily.firstDay && asked <= last ? asked : last;
  const isOpen = isOpenOn(daily, today);
  const boardOf = (each: string): Promise<Leaderboard> =>
    api.call((routes) => routes.leaderboard.$get({ query: { set: daily.code, day: each, perfect: "apart" } }));
  // A name is the same on every day's board, so an earlier one could give today's word away.
  const loaded = useLoad(async () => {
    const [board, todays] = await Promise.all([boardOf(day), isOpen && day !== today ? boardOf(today) : undefined]);
    return { ...board, isSpoiler: !board.finished || todays?.finished === false };
  }, [day, today]);

  const { data, reload } = loaded;
  const names = useHasAgreed() || daily.isMaker || !data?.isSpoiler ? "shown" : "asked";
  const scores: Scores = {
    ...loaded,
    game: data?.game ?? daily.game,
    day,
    span: [daily.firstDay, last],
    isDaily: true,
    playPath: isOpen && !data?.finished ? setDailyPath(daily) : undefined,
  };
  return (
    <DailyPage wide title={t("Leaderboard")} lead={detailsOf(scores.game).scores.order}>
      <ScoreLeaderboard from={scores} names={names} layout="columns">
        {daily.isMaker && <p class="aside">{MAKER_NOTE}</p>}
        <Questions names={names} rows={data?.entries} hasPlace={mayBeListed(scores)} onNamed={reload} />
      </ScoreLeaderboard>
    </DailyPage>
  );
}

export function TopTen({ daily }: { daily: SetDaily }): VNode {
  const today = useApp().clock.today.value;
  if (today >= daily.firstDay) return <Board daily={daily} />;
  return <DailyPage title={t("Leaderboard")} lead={reasonForNone(daily, today)} children={null} />;
}
