import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ladder, Today } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad, type Load } from "../../app/load";
import { useQuery } from "../../app/query";
import { LadderLink, LADDER_RULE } from "../../play/ladder";
import { formatMonth } from "../../text/dates";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { MonthStepper, useMonth } from "../shared/month-stepper";
import { Ranks } from "./ranks";
import type { Names } from "./spoilers";

const withValues = <Climber extends { points: number }>(climbers: Climber[]): (Climber & { value: number })[] =>
  climbers.map((climber) => ({ ...climber, value: climber.points }));

const YourPlace = ({ rank, of, points, days }: NonNullable<Ladder["you"]>): VNode => (
  <p class="place">
    <b>{t("Place {rank} of {total}", { rank: formatNumber(rank), total: formatNumber(of) })}</b>{" "}
    {t("{points, plural, one {# point} other {# points}} from {days, plural, one {# game} other {# games}}", {
      points,
      days,
    })}
  </p>
);

type WinnersProps = { first: Ladder["lastMonth"]; names: Names; fetchPage(page: number): Promise<Ladder> };

/** Any number may tie, so they are fetched a page at a time. */
function Winners({ first, names, fetchPage }: WinnersProps): VNode | null {
  const [later, setLater] = useState<Ladder["lastMonth"][]>([]);
  const [pages, month] = [[first, ...later], formatMonth(first.month)];
  if (!first.isClosed)
    return <p class="aside">{t("The winners of {month} are named once it has ended everywhere.", { month })}</p>;
  if (first.winners.length === 0) return null;
  const showMore = async (): Promise<void> => setLater([...later, (await fetchPage(pages.length + 1)).lastMonth]);
  return (
    <>
      <Ranks
        caption={t("Winners of {month}", { month })}
        heading={t("Points")}
        rows={withValues(pages.flatMap(({ winners }) => winners))}
        names={names}
      />
      {pages.at(-1)!.hasMore && <ActionButton work={showMore}>{t("Show more winners")}</ActionButton>}
    </>
  );
}

type LadderLoad = Load<Ladder> & { fetchPage(page: number): Promise<Ladder> };

/** The ladder that the address names. */
export function useLadder(): LadderLoad {
  const { api } = useApp();
  const { mode, language } = useQuery();
  const query = { game: mode.game, language, month: useMonth().month };
  const fetchPage = (page: number): Promise<Ladder> =>
    api.call((routes) => routes.ladder.$get({ query: { ...query, page: `${page}` } }));
  return { ...useLoad(() => fetchPage(1), [query]), fetchPage };
}

type Props = { from: LadderLoad; today: Today | undefined; names: Names };

export function LadderLeaderboard({ from, today, names }: Props): VNode {
  const { mode, language } = useQuery();
  const { month, isPresent } = useMonth();
  return (
    <>
      <MonthStepper />
      <Loaded from={from}>
        {({ entries, you, lastMonth }) => (
          <>
            {you && <YourPlace {...you} />}
            {isPresent && <LadderLink game={mode.game} language={language} today={today} leadsToGame />}
            {entries.length > 0 ? (
              <Ranks
                caption={t("The top ten")}
                heading={t("Points")}
                rows={withValues(entries)}
                yours={you?.points ? { rank: you.rank, value: you.points } : undefined}
                names={names}
              />
            ) : (
              <p class="card empty">{t("No named player has points in this month.")}</p>
            )}
            <Winners key={mode.game + language + month} first={lastMonth} names={names} fetchPage={from.fetchPage} />
          </>
        )}
      </Loaded>
      <p class="aside">{LADDER_RULE}</p>
    </>
  );
}
