import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { wordsWon } from "../../../worker/common/set-table";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";
import { Stepper } from "../../ui/stepper";
import { StatusMark, WORD_STATUSES, type WordStatus } from "../shared/word-status";
import { Attempts, labelled, outcomeOf, type Player } from "./attempts";
import type { SetWithTable } from "./live-table";

/** A phone draws this many at once without a pause. */
const CELLS_SHOWN = 2000;

/** A pupil's guesses at one word or all. The table's rows do not have them. */
function Guesses({ set: { id, words }, pupil, index }: { set: SetWithTable; pupil: string; index?: number }): VNode {
  const { api } = useApp();
  const loaded = useLoad(
    () => api.call((routes) => routes.sets[":id"].players[":pupil"].$get({ param: { id, pupil } })),
    [id, pupil],
    () => 5000,
  );
  return (
    <Loaded from={loaded}>
      {({ games }) => (
        <Attempts
          games={games
            .map((attempt, at) => ({ heading: words[at]!.spelling, attempt }))
            .filter(({ attempt }, at) => attempt && at === (index ?? at))}
        />
      )}
    </Loaded>
  );
}

type Props = { results: SetWithTable; onRemove(player: Player): void };

/** Pupils by words. A cell opens its game's guesses, and a name opens all of that pupil's. */
export function Table({ results, onRemove }: Props): VNode {
  const { words, language } = results;
  const players = labelled(results);
  const [opened, setOpened] = useState<{ id: string; index?: number }>();
  const [wanted, setWanted] = useState(0);
  const perSheet = Math.floor(CELLS_SHOWN / words.length);
  const lastSheet = Math.ceil(players.length / perSheet) - 1;
  const sheet = Math.min(wanted, lastSheet);
  const first = sheet * perSheet;
  const listed = players.slice(first, first + perSheet);
  const shown = players.find(({ id }) => id === opened?.id);
  const close = (): void => setOpened(undefined);
  function remove(player: Player): void {
    close();
    onRemove(player);
  }

  return (
    <>
      {lastSheet > 0 && (
        <Stepper
          title={t("Pupils {first} to {last}", { first: first + 1, last: first + listed.length })}
          labels={[t("Previous pupils"), t("Next pupils")]}
          isFirst={sheet === 0}
          isLast={sheet === lastSheet}
          onStep={(by) => setWanted(sheet + by)}
        />
      )}
      <div class="class-table card" role="region" aria-label={t("Pupils by words")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{t("Name")}</th>
              <th scope="col">
                <span>{t("Words won")}</span>
              </th>
              {words.map(({ spelling }, index) => (
                <th key={index} scope="col" lang={langOf(language)} translate={false}>
                  <span dir="auto">{spelling}</span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {listed.map(({ id, label, games }) => (
              <tr key={id}>
                <th scope="row">
                  <button dir="auto" translate={false} onClick={() => setOpened({ id })}>
                    {label}
                  </button>
                </th>
                <td>{wordsWon({ games })}</td>
                {games.map((game, index) => (
                  <td key={index}>
                    {game ? (
                      <button
                        aria-label={`${label}, ${words[index]!.spelling}: ${outcomeOf(game)}`}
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
          <Guesses set={results} pupil={shown.id} index={opened!.index} />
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
