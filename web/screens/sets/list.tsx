import type { VNode } from "preact";
import type { OwnSet, SetHead, SetSummary } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { definitionOf } from "../../games";
import { DOT } from "../../text/lists";
import { formatDay, LOCALE } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { JoinedSets } from "../shared/joined-sets";
import { allPages } from "../shared/pages";
import { shortageOf } from "./days-left";

export const nameOfSet = (set: OwnSet | SetSummary): string =>
  set.isChallenge ? t("Challenge: {word}", { word: "words" in set ? set.words[0]!.word : set.word! }) : set.title;

export const summaryOf = ({ game, size, isChallenge, closed, madeAt, lastDay }: SetHead): string =>
  [
    definitionOf(game).title,
    !isChallenge && t("{count, plural, one {# word} other {# words}}", { count: size }),
    lastDay
      ? t("until {day}", { day: formatDay(lastDay, { dateStyle: "medium" }) })
      : new Date(madeAt).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
    closed && t("closed", { context: "a set" }),
  ]
    .filter(Boolean)
    .join(DOT);

function Entry({ set }: { set: SetSummary }): VNode {
  const shortage = shortageOf(set, useApp().clock.today.value);
  return (
    <a href={set.firstDay ? `/dailies/${set.id}` : `/sets/${set.id}`}>
      <div>
        <b>
          <bdi>{nameOfSet(set)}</bdi>
        </b>
        <p class="aside">{summaryOf(set)}</p>
        {shortage && <p class="error">{shortage}</p>}
      </div>
      <span>
        {set.firstDay
          ? t("Daily", { context: "a set with a calendar" })
          : t("{count, plural, one {# player} other {# players}}", { count: set.players })}
      </span>
    </a>
  );
}

type Props = { label: string; empty: string; only?(set: SetSummary): boolean };

export function OwnSets({ label, empty, only = () => true }: Props): VNode {
  const { api } = useApp();
  const loaded = useLoad(async () => {
    const pages = await allPages((cursor) => api.call((routes) => routes.sets.summaries.$get({ query: { cursor } })));
    return pages.flatMap(({ sets }) => sets).filter(only);
  }, []);
  return (
    <Loaded from={loaded}>
      {(sets) =>
        sets.length === 0 ? (
          <p class="card empty">{empty}</p>
        ) : (
          <nav class="links own-sets" aria-label={label}>
            {sets.map((set) => (
              <Entry key={set.id} set={set} />
            ))}
          </nav>
        )
      }
    </Loaded>
  );
}

export const BrowserNote = (): VNode => (
  <p class="aside">
    {t("Sets and dailies belong to this browser. To keep them when its cookies are cleared, save your recovery link.")}{" "}
    <a href="/you">{t("Your name and data")}</a>
  </p>
);

export const List = (): VNode => (
  <Page title={t("Sets and challenges")} lead={t("Choose the words, share a code, and see how everyone did.")}>
    <div class="actions">
      <a class="button primary" href="/sets/new">
        {t("Make a word set")}
      </a>
      <a class="button" href="/challenge">
        {t("Challenge a friend")}
      </a>
      <a class="button" href="/dailies/new">
        {t("Make a daily")}
      </a>
    </div>
    <OwnSets label={t("Sets and challenges")} empty={t("You have made no set or challenge yet.")} />
    <JoinedSets />
    <BrowserNote />
  </Page>
);
