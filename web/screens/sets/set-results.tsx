import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { asCsv } from "../../../worker/common/set-table";
import type { Api } from "../../app/api";
import { useApp } from "../../app/app";
import { deviceLocale } from "../../text/locale";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import type { Question } from "../../ui/confirm";
import { saveFile } from "../../ui/download";
import { labelled, outcomeOf, type Player } from "./attempts";
import { BLANK, draft, replaceDraft, rowOf } from "./draft";
import type { SetWithTable } from "./live-table";
import { fetchMisspellings } from "./misspellings";
import { ClosedNote } from "./projector";
import { Table } from "./table";
import { Words } from "./words";

async function downloadCsv(api: Api, set: SetWithTable): Promise<void> {
  const lists = await fetchMisspellings(api, set);
  const csv = asCsv(
    { words: set.words.map((word, index) => ({ ...word, misspellings: lists[index] })), players: labelled(set) },
    {
      locale: deviceLocale(),
      headings: [t("Name"), t("Words won")],
      misspelled: t("Commonest misspellings"),
      nameOf: ({ label }) => label,
      outcomeOf,
    },
  );
  saveFile(new Blob([csv], { type: "text/csv" }), `${set.title}.csv`);
}

type Props = { results: SetWithTable; reload(): unknown; ask(question: Question): void };

export function SetResults({ results, reload, ask }: Props): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  const { busy, error, run } = useAction();
  const { id, title, game, language, anyGuess, closed, players } = results;
  const change = (json: { closed?: boolean; index?: number; hint?: string }): Promise<unknown> =>
    api.call((routes) => routes.sets[":id"].$patch({ param: { id }, json })).then(reload);

  const askToRemove = ({ id: pupil, label }: Player): void =>
    ask({
      title: t("Remove a pupil"),
      text: t("{name} will be removed, with all their games. They can join again while the set is open.", {
        name: label,
      }),
      action: t("Remove"),
      work: () =>
        api.call((routes) => routes.sets[":id"].players[":pupil"].$delete({ param: { id, pupil } })).then(reload),
    });

  async function copy(): Promise<void> {
    const words = results.words.map(rowOf);
    replaceDraft({
      ...BLANK,
      title,
      game,
      language: language === "other" ? undefined : language,
      anyGuess,
      edited: { words, skipped: [] },
    });
    route("/sets/new");
  }
  const askToCopy = (): unknown =>
    draft.value.edited || draft.value.text.trim()
      ? ask({
          title: t("Make a copy"),
          text: t("The copy will replace a set that you have not finished making."),
          action: t("Replace"),
          work: copy,
        })
      : copy();

  return (
    <>
      <div class="actions roomy" aria-busy={busy}>
        <a class="button primary" href={`/sets/${id}/code`}>
          {t("Show the code")}
        </a>
        {!results.closedByOperator && (
          <a class="button" href={`/rooms?set=${id}`}>
            {t("Play it live")}
          </a>
        )}
        <button onClick={() => run(() => downloadCsv(api, results))}>{t("Download CSV")}</button>
        <button onClick={askToCopy}>{t("Make a copy")}</button>
        {!results.closedByOperator && (
          <button onClick={() => run(() => change({ closed: !closed }))}>
            {closed ? t("Reopen the set") : t("Close the set")}
          </button>
        )}
        <p class="error" role="alert">
          {error}
        </p>
      </div>
      <ClosedNote {...results} />
      {players.length === 0 ? (
        <p class="card empty">{t("Nobody has joined yet. This page updates by itself.")}</p>
      ) : (
        <>
          <h2>{t("{count, plural, one {# player} other {# players}}", { count: players.length })}</h2>
          <Table results={results} onRemove={askToRemove} />
        </>
      )}
      <Words results={results} onHint={(index, hint) => change({ index, hint })} />
    </>
  );
}
