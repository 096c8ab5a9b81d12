import type { VNode } from "preact";
import type { OwnSet, SetHead, SetSummary } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { definitionOf } from "../../games";
import { LOCALE } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { JoinedSets } from "../shared/joined-sets";
import { allPages } from "../shared/pages";

export const nameOfSet = (set: OwnSet | SetSummary): string =>
  set.isChallenge ? t("Challenge: {word}", { word: "words" in set ? set.words[0]!.word : set.word! }) : set.title;

export const summaryOf = ({ game, size, isChallenge, closed, madeAt }: SetHead): string =>
  [
    definitionOf(game).title,
    !isChallenge && t("{count, plural, one {# word} other {# words}}", { count: size }),
    new Date(madeAt).toLocaleDateString(LOCALE, { dateStyle: "medium" }),
    closed && t("closed", { context: "a set" }),
  ]
    .filter(Boolean)
    .join(" · ");

export function List(): VNode {
  const { api } = useApp();
  const loaded = useLoad(async () => {
    const pages = await allPages((cursor) => api.call((routes) => routes.sets.summaries.$get({ query: { cursor } })));
    return { sets: pages.flatMap(({ sets }) => sets) };
  }, []);
  return (
    <Page title={t("Sets and challenges")} lead={t("Choose the words, share a code, and see how everyone did.")}>
      <div class="actions">
        <a class="button primary" href="/sets/new">
          {t("Make a word set")}
        </a>
        <a class="button" href="/challenge">
          {t("Challenge a friend")}
        </a>
      </div>
      <Loaded from={loaded}>
        {({ sets }) =>
          sets.length === 0 ? (
            <p class="card empty">{t("You have made no set or challenge yet.")}</p>
          ) : (
            <nav class="links own-sets" aria-label={t("Sets and challenges")}>
              {sets.map((set) => (
                <a key={set.id} href={`/sets/${set.id}`}>
                  <div>
                    <b>
                      <bdi>{nameOfSet(set)}</bdi>
                    </b>
                    <p class="aside">{summaryOf(set)}</p>
                  </div>
                  <span>{t("{count, plural, one {# player} other {# players}}", { count: set.players })}</span>
                </a>
              ))}
            </nav>
          )
        }
      </Loaded>
      <JoinedSets />
      <p class="aside">
        {t("Sets belong to this browser. To keep them when its cookies are cleared, save your recovery link.")}{" "}
        <a href="/you">{t("Your name and data")}</a>
      </p>
    </Page>
  );
}
