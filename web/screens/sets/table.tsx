import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SetResults } from "../../../worker/api";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";
import { StatusMark, WORD_STATUSES, type WordStatus } from "../shared/word-status";
import { Attempts, labelled, outcomeOf, type Player } from "./attempts";

type Props = { results: SetResults; onRemove(player: Player): void };

/** Pupils by words. A cell opens its game's guesses, and a name opens all of that pupil's. */
export function Table({ results, onRemove }: Props): VNode {
  const { words, language } = results;
  const players = labelled(results);
  const [opened, setOpened] = useState<{ id: string; index?: number }>();
  const shown = players.find(({ id }) => id === opened?.id);
  const close = (): void => setOpened(undefined);
  function remove(player: Player): void {
    close();
    onRemove(player);
  }

  return (
    <>
      <div class="class-table card" role="region" aria-label={t("Pupils by words")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Name")}</th>
              <th scope="col">
                <span>{t("Words won")}</span>
              </th>
              {words.map(({ word }, index) => (
                <th key={index} scope="col" lang={language} translate={false}>
                  <span>{word}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {players.map(({ id, label, games }) => (
              <tr key={id}>
                <th scope="row">
                  <button dir="auto" translate={false} onClick={() => setOpened({ id })}>
                    {label}
                  </button>
                </th>
                <td>{games.filter((game) => game?.status === "won").length}</td>
                {games.map((game, index) => (
                  <td key={index}>
                    {game ? (
                      <button
                        aria-label={`${label}, ${words[index]!.word}: ${outcomeOf(game)}`}
                        onClick={() => setOpened({ id, index })}
                      >
                        <StatusMark {...game} />
                      </button>
                    ) : (
                      <span role="img" aria-label={WORD_STATUSES.new}>
                        <StatusMark status="new" />
                      </span>
                    )}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ul class="legend aside">
        {Object.entries(WORD_STATUSES).map(([status, name]) => (
          <li key={status}>
            <StatusMark status={status as WordStatus} /> {name}
          </li>
        ))}
        <li>{t("A number is the tries or misses used. Choose a result or a name to see the guesses.")}</li>
      </ul>
      {shown && (
        <Dialog label={shown.label} onClose={close}>
          <h2 class="pupil">
            <bdi>{shown.label}</bdi>
          </h2>
          <Attempts
            games={shown.games
              .map((attempt, index) => ({ heading: words[index]!.word, attempt }))
              .filter(({ attempt }, index) => attempt && index === (opened!.index ?? index))}
          />
          <div class="actions">
            <button class="primary" onClick={close}>
              {t("Back to the table")}
            </button>
            {opened!.index === undefined && (
              <button onClick={() => remove(shown)}>{t("Remove {name}", { name: shown.label })}</button>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
