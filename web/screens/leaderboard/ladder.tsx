import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Ladder } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad, useDay } from "../../app/load";
import { NameForm } from "../../app/name-form";
import { useQuery } from "../../app/query";
import { LadderLink, LADDER_RULE } from "../../play/ladder";
import { formatMonth } from "../../text/dates";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { MonthStepper, useMonth } from "../shared/month-stepper";
import { Ranks } from "./ranks";
import { NamesQuestion, useNames, type Names } from "./spoilers";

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

export function LadderLeaderboard(): VNode {
  const { api, clock, player } = useApp();
  const { mode, language } = useQuery();
  const { month, isPresent } = useMonth();
  const query = { game: mode.game, language, month };
  const fetchPage = (page: number): Promise<Ladder> =>
    api.call((routes) => routes.ladder.$get({ query: { ...query, page: `${page}` } }));
  const loaded = useLoad(() => fetchPage(1), [query]);
  const today = useDay(clock.today.value, language);
  const names = useNames(today, mode.game);
  return (
    <>
      <MonthStepper />
      <Loaded from={loaded}>
        {({ entries, you, lastMonth }) => (
          <>
            {you && <YourPlace {...you} />}
            {you && player.name.value === null && (
              <NameForm label={t("Add your name to be listed")} onSaved={loaded.reload} />
            )}
            {isPresent && <LadderLink game={mode.game} language={language} today={today.data} leadsToGame />}
            {names === "asked" && [...entries, ...lastMonth.winners].some(({ isYou }) => !isYou) && <NamesQuestion />}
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
            <Winners key={JSON.stringify(query)} first={lastMonth} names={names} fetchPage={fetchPage} />
          </>
        )}
      </Loaded>
      <p class="aside">{LADDER_RULE}</p>
    </>
  );
}
