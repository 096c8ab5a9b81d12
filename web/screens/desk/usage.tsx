import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Usage as Counts } from "../../../worker/api";
import { Loaded, useLoad } from "../../app/load";
import { formatDay } from "../../text/locale";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { Bars } from "../../ui/charts";
import { Choice } from "../../ui/choice";
import { callDesk } from "./session";
import { formatMoment, variantName } from "./wording";

type Day = { day: string; players: number; games: number };

const EVERYTHING = t("All games");
const FEWEST_DAYS = 7;

const formatSize = (bytes: number): string =>
  formatNumber(bytes / (bytes < 1e6 ? 1e3 : 1e6), {
    style: "unit",
    unit: bytes < 1e6 ? "kilobyte" : "megabyte",
    maximumSignificantDigits: 3,
  });

/** Two bars a day on one scale. It is a table to a screen reader. */
function DayChart({ title, days }: { title: string; days: Day[] }): VNode {
  const most = Math.max(1, ...days.map(({ games }) => games));
  return (
    <table class="card days">
      <caption>{title}</caption>
      <thead>
        <tr>
          <th>{t("Date")}</th>
          <th>{t("Players")}</th>
          <th>{t("Games", { context: "how many were played" })}</th>
        </tr>
      </thead>
      <tbody>
        {days.map(({ day, players, games }) => (
          <tr key={day}>
            <th scope="row">{formatDay(day, { day: "numeric", month: "short" })}</th>
            {[players, games].map((count, at) => (
              <td key={at}>
                <span style={{ "--share": count / most }}>{formatNumber(count)}</span>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GamesPlayed({ days }: Pick<Counts, "days">): VNode {
  const [chosen, choose] = useState(EVERYTHING);
  const totals = new Map<string, number>();
  for (const variant of days.flatMap(({ variants }) => variants))
    totals.set(variantName(variant), (totals.get(variantName(variant)) ?? 0) + variant.games);
  if (totals.size === 0)
    return <p class="card empty">{t("No game was counted in the last {days} days.", { days: days.length })}</p>;

  const rows = [...totals].map(([label, value]) => ({ label, value })).toSorted((a, b) => b.value - a.value);
  // One player may play several, so players can be shown for one or for all, but not added up.
  const shown = totals.has(chosen) ? chosen : EVERYTHING;
  const countOf = ({ variants, ...all }: Counts["days"][number]): Day =>
    shown === EVERYTHING
      ? all
      : { day: all.day, players: 0, games: 0, ...variants.find((variant) => variantName(variant) === shown) };
  const firstPlayed = days.findIndex(({ games }) => games > 0);
  const recent = days.slice(Math.min(firstPlayed, days.length - FEWEST_DAYS));
  return (
    <>
      <Choice
        legend={t("Game and language")}
        options={[EVERYTHING, ...rows.map(({ label }) => label)].map((label) => [label, label])}
        value={shown}
        onChange={choose}
      />
      <div class="columns">
        <DayChart title={t("Players and games a day")} days={recent.map(countOf).toReversed()} />
        <Bars title={t("Games in the last {days} days", { days: days.length })} rows={rows} />
      </div>
    </>
  );
}

function Database({ bytes, limit, bytesPerDay, daysLeft }: Counts["database"]): VNode {
  const size = t("{size} of the {limit} that Cloudflare's free plan allows", {
    size: formatSize(bytes),
    limit: formatSize(limit),
  });
  return (
    <section class="card">
      <h2>{t("Database")}</h2>
      <p>{size}</p>
      <div class="gauge" style={{ "--share": Math.min(1, bytes / limit) }} />
      <p>
        {daysLeft === null
          ? t("Too little was played in the last week to say when it will be full.")
          : t(
              "At the last week's rate of about {size} a day, {days, plural, one {# day is} other {# days are}} left.",
              {
                size: formatSize(bytesPerDay),
                days: Number(daysLeft.toPrecision(2)),
              },
            )}
      </p>
    </section>
  );
}

export function Usage(): VNode {
  return (
    <Loaded from={useLoad(() => callDesk((routes) => routes.operator.usage.$get()), [])}>
      {({ countedAt, days, database }) => (
        <>
          <h2>{t("Usage")}</h2>
          <p class="aside">
            {t("Counted on {time}, by the UTC date of each game's first move.", { time: formatMoment(countedAt) })}{" "}
            {t("Unranked free play, visits without a move and deleted data are not counted.")}
          </p>
          <GamesPlayed days={days} />
          <Database {...database} />
        </>
      )}
    </Loaded>
  );
}
