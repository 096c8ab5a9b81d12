import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { NotFound } from "../../ui/trouble";
import { BrowserNote, OwnSets } from "../sets/list";
import { AddWords } from "./add-words";
import { CalendarScreen } from "./calendar";
import { Link } from "./link";
import { Make } from "./make";
import "../sets/sets.css";
import "./daily-maker.css";

const List = (): VNode => (
  <Page title={t("Your own dailies")} lead={t("A word a day from your own list, for a club, a school or your site.")}>
    <a class="button primary" href="/dailies/new">
      {t("Make a daily")}
    </a>
    <OwnSets
      label={t("Your own dailies")}
      empty={t("You have made no daily yet.")}
      only={({ firstDay }) => firstDay !== undefined}
    />
    <BrowserNote />
  </Page>
);

function Screen(): VNode {
  const { id, view } = useRoute().params;
  if (!id) return <List />;
  if (view === "link") return <Link id={id} />;
  if (view === "add") return <AddWords key={id} id={id} />;
  if (view) return <NotFound />;
  return id === "new" ? <Make /> : <CalendarScreen key={id} id={id} />;
}

/** A set with a calendar, as its maker sees it. */
export default function DailyMaker(): VNode {
  return (
    <div class="sets daily-maker">
      <Screen />
    </div>
  );
}
