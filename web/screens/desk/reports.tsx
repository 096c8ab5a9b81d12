import type { VNode } from "preact";
import type { Reports as Listing } from "../../../worker/api";
import { Loaded, useLoad } from "../../app/load";
import { formatList } from "../../text/lists";
import { t } from "../../text/t";
import { barPlayer, closeSet, dismiss, hideName, voidResult } from "./deeds";
import { Item, Items } from "./item";
import { callDesk } from "./session";
import { formatMoment, isolated, NO_NAME, placeName } from "./wording";

type Report = Listing["reports"][number];
type Props<Kind> = { report: Extract<Report, { kind: Kind }>; onChange(): unknown };

const BARRED = t("Barred from the public boards");

const tally = ({ reports, latest }: Report): string =>
  t("{count, plural, one {# report} other {# reports}}, last on {time}", {
    count: reports,
    time: formatMoment(latest),
  });

function ReportedName({ report, onChange }: Props<"name">): VNode {
  const { ref, name, names, barred } = report;
  const label = name ?? NO_NAME;
  return (
    <Item
      title={name === null ? NO_NAME : <bdi>{name}</bdi>}
      notes={[
        tally(report),
        names.some((each) => each !== name) && t("Reported as {names}", { names: formatList(names.map(isolated)) }),
        placeName(report),
        barred && BARRED,
      ]}
      deeds={[
        name !== null && hideName(ref, name),
        !barred && barPlayer(ref, label),
        voidResult(ref, label, report),
        dismiss({ ref }, name ?? formatList(names)),
      ]}
      onChange={onChange}
    />
  );
}

function ReportedSet({ report, onChange }: Props<"set">): VNode {
  const { set, title, words = [], closed } = report;
  return (
    <Item
      title={<bdi>{title}</bdi>}
      notes={[tally(report), closed ? t("A word set that you have closed") : t("Word set")]}
      deeds={[!closed && closeSet(set, title), dismiss({ set }, title)]}
      onChange={onChange}
    >
      <details>
        <summary>{t("{count, plural, one {# word} other {# words}}", { count: words.length })}</summary>
        {words.map(({ word, hint }, at) => (
          <p key={at} translate={false}>
            <b>{word}</b> <bdi>{hint}</bdi>
          </p>
        ))}
      </details>
    </Item>
  );
}

export function Reports(): VNode {
  const loaded = useLoad(() => callDesk((routes) => routes.operator.reports.$get({ query: {} })), []);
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
