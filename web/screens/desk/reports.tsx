import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Reports as Listing } from "../../../worker/api";
import { Loaded, useLoad } from "../../app/load";
import { formatList } from "../../text/lists";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { isolated, leaderboardName } from "../shared/naming";
import type { Deed } from "./asking";
import { barPlayer, closeSet, dismiss, hideName, voidResult } from "./deeds";
import { Item, Items } from "./item";
import { callDesk } from "./session";
import { formatMoment, NO_NAME } from "./wording";

type Report = Listing["reports"][number];
type Props<Kind> = { report: Extract<Report, { kind: Kind }>; onChange(): unknown };

const BARRED = t("Barred from the public boards");

const tally = ({ reports, latest }: Report): string =>
  t("{count, plural, one {# report} other {# reports}}, last on {time}", {
    count: reports,
    time: formatMoment(latest),
  });

function ReportedName({ report, onChange }: Props<"name">): VNode {
  const { ref, name, names, hidden, barred } = report;
  const label = name ?? NO_NAME;
  const hideable = names.filter((each) => !hidden.includes(each));
  const hiding = (each: string): Deed =>
    hideName(
      ref,
      each,
      each === name && hideable.length === 1 ? undefined : t("Hide “{name}”", { name: isolated(each) }),
    );
  return (
    <Item
      title={name === null ? NO_NAME : <bdi>{name}</bdi>}
      notes={[
        tally(report),
        names.some((each) => each !== name) && t("Reported as {names}", { names: formatList(names.map(isolated)) }),
        leaderboardName(report),
        hidden.length > 0 && t("Name hidden: {name}", { name: formatList(hidden.map(isolated)) }),
        barred && BARRED,
      ]}
      deeds={[
        ...hideable.map(hiding),
        !barred && barPlayer(ref, label),
        voidResult(ref, label, report),
        dismiss({ ref }, name ?? formatList(names)),
      ]}
      onChange={onChange}
    />
  );
}

function Words({ set }: { set: string }): VNode {
  const loaded = useLoad(
    () => callDesk((routes) => routes.operator.reports.sets[":set"].$get({ param: { set } })),
    [set],
  );
  return (
    <Loaded from={loaded}>
      {({ words }) =>
        words.map(({ word, spelling, hint, line, day }, at) => (
          <p key={at} translate={false}>
            {day && <span class="aside">{formatDay(day, { dateStyle: "medium" })} </span>}
            <b>
              <bdi>{spelling.toLowerCase() === word ? spelling : `${spelling} → ${word}`}</bdi>
            </b>{" "}
            <bdi>{hint}</bdi>
            {line && (
              <>
                {" "}
                ·{" "}
                <i>
                  <bdi>{line}</bdi>
                </i>
              </>
            )}
          </p>
        ))
      }
    </Loaded>
  );
}

function ReportedSet({ report, onChange }: Props<"set">): VNode {
  const { set, title, wordCount, isDaily, closed } = report;
  const [isOpen, setOpen] = useState(false);
  const [kind, closedKind] = isDaily
    ? [t("A daily that a player made"), t("A daily that you have closed")]
    : [t("Word set"), t("A word set that you have closed")];
  return (
    <Item
      title={<bdi>{title}</bdi>}
      notes={[
        tally(report),
        closed ? closedKind : kind,
        isDaily && t("It is a daily, so you see only the days that have begun."),
      ]}
      deeds={[!closed && closeSet(set, title, isDaily), dismiss({ set }, title)]}
      onChange={onChange}
    >
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>{t("{count, plural, one {# word} other {# words}}", { count: wordCount })}</summary>
        {isOpen && <Words set={set} />}
      </details>
    </Item>
  );
}

export function Reports(): VNode {
  const loaded = useLoad(() => callDesk((routes) => routes.operator.reports.$get({ query: { brief: "true" } })), []);
  return (
    <Loaded from={loaded}>
      {({ reports, recentNames }) => (
        <>
          <h2>{t("Reports")}</h2>
          <p class="aside">{t("The most reported come first. A report hides nothing, and stays until dismissed.")}</p>
          <Items empty={t("No reports are waiting.")}>
            {reports.map((report) =>
              report.kind === "name" ? (
                <ReportedName key={report.ref} report={report} onChange={loaded.reload} />
              ) : (
                <ReportedSet key={report.set} report={report} onChange={loaded.reload} />
              ),
            )}
          </Items>
          <h2>{t("Recent names")}</h2>
          <Items empty={t("There are no recent names.")}>
            {recentNames.map(({ ref, name, namedAt, barred }) => (
              <Item
                key={ref}
                title={<bdi>{name}</bdi>}
                notes={[formatMoment(namedAt), barred && BARRED]}
                deeds={[hideName(ref, name), !barred && barPlayer(ref, name)]}
                onChange={loaded.reload}
              />
            ))}
          </Items>
        </>
      )}
    </Loaded>
  );
}
