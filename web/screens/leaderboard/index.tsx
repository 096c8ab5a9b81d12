import type { VNode } from "preact";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { LadderBoard } from "./ladder";
import { ScoreBoard } from "./scores";

const BOARDS = [
  ["daily", t("Daily", { context: "leaderboard" })],
  ["ladder", t("Ladder")],
  ["open", t("Free play")],
] as const;

export default function Leaderboard(): VNode {
  const { query, mode, change } = useQuery();
  const { challenge } = query;
  // An evil game has no ladder.
  const boards = BOARDS.filter(([board]) => board !== "ladder" || !(mode.evil || challenge));
  const kind = boards.find(([board]) => board === query.board)?.[0] ?? "daily";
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
              options={boards}
              value={kind}
              onChange={(board) => change({ board })}
            />
          </div>
        </>
      )}
      {kind === "ladder" ? <LadderBoard /> : <ScoreBoard kind={kind} />}
    </Page>
  );
}
