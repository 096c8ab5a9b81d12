import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import type { Progress } from "../../../worker/api";
import { tagOf } from "../../../worker/common/set-table";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { PupilData } from "../shared/pupil-data";
import { ReportSet } from "../shared/report";
import { StatusMark, WORD_STATUSES } from "../shared/word-status";
import { doorPath, wordPath, nextToPlay, nextToPractise } from "./progress";

function ToPractise({ lesson }: { lesson: Progress }): VNode | null {
  const [round] = useState(() => Math.random().toString(36).slice(2, 8));
  const lost = lesson.progress.filter(({ status }) => status === "lost");
  if (lost.length === 0) return null;
  return (
    <section class="card">
      <h2>{t("Words to practise")}</h2>
      <ul class="to-practise" lang={langOf(lesson.language)} translate={false}>
        {lost.map(({ spelling }, at) => (
          <li key={at} dir="auto">
            {spelling}
          </li>
        ))}
      </ul>
      <a class="button primary" href={wordPath(lesson.code, nextToPractise(lesson), round)}>
        {t("Practise these words")}
      </a>
      <p class="aside">{t("Practice does not change your result.")}</p>
    </section>
  );
}

/** Where a pupil stops, carries on and ends. */
export function Overview({ lesson, warning }: { lesson: Progress; warning?: string }): VNode {
  const { code, title, name, pupil, progress, closed, words: total } = lesson;
  const { route } = useLocation();
  const next = nextToPlay(lesson);
  // In a closed set, only a word that was begun can be played.
  const playable = closed ? progress.findIndex(({ status }) => status === "playing") : next;
  const won = progress.filter(({ status }) => status === "won").length;
  return (
    <Page title={title} lead={t("Playing as {name}", { name: `${name} ${tagOf(pupil)}` })}>
      <p class="error" role="alert">
        {warning}
      </p>
      {next < 0 ? (
        <p class="place in-lesson">
          <b>
            {won}/{total}
          </b>{" "}
          {won === total ? t("Finished. You found every word!") : t("Finished. That is how many words you found.")}
        </p>
      ) : (
        closed && <p class="place in-lesson">{t("This set has been closed by its maker.")}</p>
      )}
      {playable >= 0 && (
        <a class="button primary in-lesson" href={wordPath(code, playable)}>
          {t("Play word {number} of {total}", { number: playable + 1, total })}
        </a>
      )}
      <ToPractise lesson={lesson} />
      <a class="button" href={doorPath(code)}>
        {t("Give someone else a turn")}
      </a>
      <h2>{t("My words")}</h2>
      <ul class="my-words">
        {progress.map(({ status, spelling }, index) => (
          <li key={index}>
            <StatusMark status={status} />
            {spelling === undefined ? (
              <span>{t("Word {number}", { number: index + 1 })}</span>
            ) : (
              <a href={wordPath(code, index)} lang={langOf(lesson.language)} translate={false}>
                <bdi>{spelling}</bdi>
              </a>
            )}
            <span class="aside">{WORD_STATUSES[status]}</span>
          </li>
        ))}
      </ul>
      <PupilData pupil={pupil} name={name ?? ""} title={title} onDeleted={() => route(doorPath(code), true)} />
      <ReportSet code={code} />
    </Page>
  );
}
