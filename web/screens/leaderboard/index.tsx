import type { VNode } from "preact";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { LadderLeaderboard } from "./ladder";
import { ScoreLeaderboard } from "./scores";

const KINDS = [
  ["daily", t("Daily", { context: "leaderboard" })],
  ["ladder", t("Ladder")],
  ["open", t("Free play")],
] as const;

export default function Leaderboard(): VNode {
  const { query, mode, change } = useQuery();
  const { challenge } = query;
  // An evil game has no ladder.
  const kinds = KINDS.filter(([each]) => each !== "ladder" || !(mode.evil || challenge));
  const kind = kinds.find(([each]) => each === query.board)?.[0] ?? "daily";
  return (
    <Page
      title={challenge ? t("Challenge board") : t("Leaderboard")}
      lead={kind === "ladder" ? t("Most points first.") : detailsOf(mode.game).scores.order}
      evil={mode.evil}
    >
      {!challenge && (
        <>
          <ModeChoice />
          <div class="modes">
            <Choice
              legend={t("Board", { context: "leaderboard" })}
              hideLegend
              options={kinds}
              value={kind}
              onChange={(board) => change({ board })}
            />
          </div>
        </>
      )}
      {kind === "ladder" ? <LadderLeaderboard /> : <ScoreLeaderboard kind={kind} />}
    </Page>
  );
}
