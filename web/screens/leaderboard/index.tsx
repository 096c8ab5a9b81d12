import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { useDay } from "../../app/load";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { IS_FRAME } from "../../ui/framed";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { LadderLeaderboard, useLadder } from "./ladder";
import { Questions } from "./questions";
import { mayBeListed, ScoreLeaderboard, useScores } from "./scores";
import { useNames } from "./spoilers";

/** A daily's board, a challenge's, or free play's in an evil game, which has no ladder. */
function OneBoard({ kind }: { kind: "daily" | "open" }): VNode {
  const { query, mode, language } = useQuery();
  const scores = useScores(kind);
  const { data, reload, isDaily } = scores;
  const asked = useNames(useDay(useApp().clock.today.value, language), mode.game, isDaily && !data?.finished);
  const names = query.challenge ? "shown" : asked;
  return (
    <ScoreLeaderboard from={scores} names={names} layout="columns">
      <Questions names={names} rows={data?.entries} hasPlace={mayBeListed(scores)} onNamed={reload} />
    </ScoreLeaderboard>
  );
}

/** The two boards of a classic game's free play. The one that the address names comes first. */
function LadderAndBest(): VNode {
  const { query, mode, language } = useQuery();
  const today = useDay(useApp().clock.today.value, language);
  const [ladder, scores, names] = [useLadder(), useScores("open"), useNames(today, mode.game)];
  const boards = [
    <section key="ladder" class="stack">
      <hgroup>
        <h2>{t("The ladder")}</h2>
        <p>{t("Most points first.")}</p>
      </hgroup>
      <LadderLeaderboard from={ladder} today={today.data} names={names} />
    </section>,
    <section key="open" class="stack">
      <hgroup>
        <h2>{t("Best of the day")}</h2>
        <p>{detailsOf(mode.game).scores.order}</p>
      </hgroup>
      <ScoreLeaderboard from={scores} names={names} layout="stack" />
    </section>,
  ];
  return (
    <>
      <Questions
        names={names}
        rows={[ladder.data?.entries, ladder.data?.lastMonth.winners, scores.data?.entries].flatMap(
          (rows): { isYou: boolean }[] => rows ?? [],
        )}
        hasPlace={Boolean(ladder.data?.you) || mayBeListed(scores)}
        onNamed={() => [ladder, scores].forEach(({ reload }) => reload())}
      />
      <div class="columns">{query.board === "open" ? boards.toReversed() : boards}</div>
    </>
  );
}

export default function Leaderboard(): VNode {
  const { query, mode, change } = useQuery();
  const { challenge } = query;
  const isFree = !challenge && (query.board === "ladder" || query.board === "open");
  const hasLadder = isFree && !mode.evil;
  return (
    <Page
      wide
      title={challenge ? t("Challenge board") : t("Leaderboard")}
      lead={
        hasLadder
          ? t(
              "The ladder adds up your first ranked free game of each day for a month. Best of the day takes your best one.",
            )
          : detailsOf(mode.game).scores.order
      }
      evil={mode.evil}
    >
      {!challenge && !IS_FRAME && (
        <div class="columns">
          <div class="stack">
            <ModeChoice />
          </div>
          <div class="modes">
            <Choice
              legend={t("Board", { context: "leaderboard" })}
              hideLegend
              options={[
                ["daily", t("Daily", { context: "leaderboard" })],
                ["ladder", mode.evil ? t("Free play") : t("Ladder and free play")],
              ]}
              value={isFree ? "ladder" : "daily"}
              onChange={(board) => change({ board })}
            />
          </div>
        </div>
      )}
      {hasLadder ? <LadderAndBest /> : <OneBoard kind={isFree ? "open" : "daily"} />}
    </Page>
  );
}
