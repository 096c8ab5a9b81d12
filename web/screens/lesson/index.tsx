import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { CodeBox } from "../shared/code-box";
import { JoinedSets } from "../shared/joined-sets";
import { Entrance } from "./door";
import "./lesson.css";
import { Overview } from "./overview";
import { WithProgress } from "./progress";
import { seatedIn } from "./seat";
import { WordScreen } from "./word";

function Screen(): VNode {
  const { params, query } = useRoute();
  const { code, step } = params;
  if (!code)
    return (
      <Page title={t("Join a word set")}>
        <CodeBox />
        <JoinedSets />
      </Page>
    );
  const pupil = seatedIn(code);
  if (!step || !pupil) return <Entrance key={code} typed={code} />;
  const index = Number(step) - 1;
  // One fetch serves a run of words, and the overview makes its own.
  return (
    <WithProgress key={Number.isNaN(index)} code={code} pupil={pupil}>
      {(lesson, warning) =>
        lesson.progress[index] ? (
          <WordScreen lesson={lesson} index={index} round={query.practice} />
        ) : (
          <Overview lesson={lesson} warning={warning} />
        )
      }
    </WithProgress>
  );
}

/** A word set as a pupil sees it. */
export default function Lesson(): VNode {
  return (
    <div class="lesson">
      <Screen />
    </div>
  );
}
