import type { VNode } from "preact";
import { useQuery } from "../../app/query";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { Asking } from "./asking";
import { Gate } from "./gate";
import { Guesses } from "./guesses";
import { History } from "./history";
import { KeyChange } from "./key-change";
import { Leaderboards } from "./leaderboards";
import "./desk.css";
import { Reports } from "./reports";
import { Schedule } from "./schedule";
import { lock, operatorKey } from "./session";
import { Usage } from "./usage";

const SECTIONS = [
  { id: "reports", title: t("Reports"), Section: Reports },
  { id: "guesses", title: t("Suggested words"), Section: Guesses },
  { id: "boards", title: t("Boards and sets"), Section: Leaderboards },
  { id: "history", title: t("History"), Section: History },
  { id: "usage", title: t("Usage"), Section: Usage },
  { id: "schedule", title: t("Scheduled words"), Section: Schedule },
  { id: "key", title: t("Key", { context: "a secret" }), Section: KeyChange },
];

function Desk(): VNode {
  const { query, change } = useQuery();
  const { id, Section } = SECTIONS.find((each) => each.id === query.section) ?? SECTIONS[0]!;
  return (
    <>
      <button class="lock" onClick={lock}>
        {t("Lock the desk")}
      </button>
      <div class="modes sections">
        <Choice
          legend={t("Section")}
          hideLegend
          options={SECTIONS.map((each) => [each.id, each.title])}
          value={id}
          onChange={(section) => change({ section })}
        />
      </div>
      <Asking key={id}>
        <Section />
      </Asking>
    </>
  );
}

export default function Operator(): VNode {
  return (
    <Page wide={Boolean(operatorKey.value)} title={t("Operator's desk")}>
      <div class="desk">{operatorKey.value ? <Desk /> : <Gate />}</div>
    </Page>
  );
}
