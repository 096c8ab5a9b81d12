// The ways in which a room's players are shown. None is a live region: a screen reader would never stop talking.
import type { VNode } from "preact";
import type { Room, RoomPlayer } from "../../../worker/api";
import { gridPartOf, unitOf } from "../../games/parts";
import { pointsText } from "../../play/standing";
import { t } from "../../text/t";
import { Icon } from "../../ui/icon";
import { StatusMark, WORD_STATUSES } from "../shared/word-status";

const MOST_ON_A_STEP = 3;

const moreText = (count: number): string => t("and {count, number} more", { count });

const Name = ({ player }: { player: RoomPlayer }): VNode => <bdi translate={false}>{player.name}</bdi>;

export const Arrivals = ({ room: { players, size } }: { room: Room }): VNode => (
  <ul class="arrivals" style={{ "--count": size }}>
    {players.map((player) => (
      <li key={player.id} class={player.isYou ? "yours" : undefined}>
        <Name player={player} />
      </li>
    ))}
    {size > players.length && <li class="more">{moreText(size - players.length)}</li>}
  </ul>
);

/** Colours and no letters, in frames that hold still as they fill. */
export function Grids({ room, players }: { room: Room; players: RoomPlayer[] }): VNode {
  const { Grid, gridSize } = gridPartOf(room.board!.game);
  const { columns, rows } = gridSize(room.board!);
  return (
    <ul
      class={columns > 2 * rows ? "rivals broad" : "rivals"}
      style={{ "--columns": columns, "--rows": rows, "--count": players.length }}
    >
      {players.map((player) => (
        <li key={player.id} data-status={player.status} class={player.isPresent ? undefined : "away"}>
          <p>
            {player.status !== "playing" && <Icon name={player.status} />}
            <Name player={player} />
            <span class="unseen">
              , {player.isPresent || player.status !== "playing" ? WORD_STATUSES[player.status] : t("away")}
            </span>
          </p>
          <Grid grid={player.grid} />
        </li>
      ))}
    </ul>
  );
}

export const Standings = ({ room, players = room.players }: { room: Room; players?: RoomPlayer[] }): VNode => (
  <table class="ranks card">
    <thead>
      <tr>
        <th class="rank">{t("Place", { context: "in a room's standings" })}</th>
        <th>{t("Name")}</th>
        <th>
          {t("Round {round}", { round: room.round })} <small>{unitOf(room.board!.game)}</small>
        </th>
        <th>{t("Points")}</th>
      </tr>
    </thead>
    <tbody>
      {players.map((player) => (
        <tr key={player.id} class={player.isYou ? "yours" : undefined}>
          <td class="rank">{player.points > 0 ? player.rank : "–"}</td>
          <th scope="row">
            <Name player={player} />
          </th>
          <td>
            <span class="unseen">{WORD_STATUSES[player.status]}</span>
            <StatusMark status={player.status} score={player.score} />
          </td>
          <td>{player.points}</td>
        </tr>
      ))}
    </tbody>
  </table>
);

/** Those who tie share a step, and nobody stands on one without a point. */
export function Podium({ room: { players } }: { room: Room }): VNode {
  const steps = [1, 2, 3]
    .map((rank) => ({ rank, on: players.filter((player) => player.rank === rank && player.points > 0) }))
    .filter(({ on }) => on.length > 0);
  if (steps.length === 0) return <p class="card empty">{t("Nobody scored this time.")}</p>;
  const isClose = steps.some(({ rank, on }) =>
    players.some((other) => other.rank > rank && other.points === on[0]!.points),
  );
  return (
    <div>
      <ol class="podium" aria-label={t("Podium")}>
        {steps.map(({ rank, on }) => (
          <li key={rank} data-rank={rank}>
            <div>
              <b>{rank}</b> <span>{pointsText(on[0]!.points)}</span>
            </div>
            {on.slice(0, MOST_ON_A_STEP).map((player) => (
              <p key={player.id}>
                <Name player={player} />
              </p>
            ))}
            {on.length > MOST_ON_A_STEP && <small>{moreText(on.length - MOST_ON_A_STEP)}</small>}
          </li>
        ))}
      </ol>
      {isClose && <p class="tie-break">{t("Of those with equal points, the quicker comes first.")}</p>}
    </div>
  );
}
