import type { Room, RoomPlayer } from "../../../worker/api";
import { foreignName } from "../../app/language";
import { titleOf } from "../../games/modes";
import { pointsText } from "../../play/standing";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";

export const youIn = ({ players }: Room): RoomPlayer | undefined => players.find(({ isYou }) => isYou);

/** It differs for every round of every match. */
export const roundKey = ({ round, startsAt }: Room): string => `${round}-${startsAt}`;

export const roundText = ({ round, rounds }: Room): string => t("Round {round} of {rounds}", { round, rounds });

export const roundsText = (rounds: number): string => t("{rounds, plural, one {# round} other {# rounds}}", { rounds });

export const sizeText = ({ size }: Room): string =>
  t("{count, plural, one {# player} other {# players}}", { count: size });

export const timeText = (seconds: number): string =>
  seconds % 60 === 0
    ? formatNumber(seconds / 60, { style: "unit", unit: "minute" })
    : formatNumber(seconds, { style: "unit", unit: "second" });

export const WAYS = {
  race: {
    name: t("Race", { context: "a way to play in a room" }),
    rule: t("Everyone has a board of their own. Fewer tries or misses earn more points, and speed breaks ties."),
  },
  together: {
    name: t("Together", { context: "a way to play in a room" }),
    rule: t(
      "The whole room shares one board. Everyone votes for a guess, and the favourite is played. A turn with no vote loses the round.",
    ),
  },
};

export const wayOf = ({ together }: { together: boolean }): (typeof WAYS)["race"] =>
  WAYS[together ? "together" : "race"];

export const summaryOf = (room: Room): string =>
  [
    room.title && titleOf(room),
    wayOf(room).name,
    roundsText(room.rounds),
    room.language !== "other" && foreignName(room.language),
  ]
    .filter(Boolean)
    .join(" · ");

export const doneText = ({ together, done, size }: Room): string =>
  together
    ? t("{done, number} of {size, number} voted", { done, size })
    : t("{done, number} of {size, number} finished", { done, size });

/** Between rounds a Room lists everyone, so a tie can be seen. */
export function placeText(room: Room, { rank, points }: RoomPlayer): string {
  if (room.together) return t("The room has {points, plural, one {# point} other {# points}}", { points });
  if (points === 0) return pointsText(0);
  const total = room.size;
  const isShared = room.players.filter((player) => player.rank === rank).length > 1;
  return `${isShared ? t("Joint place {rank} of {total}", { rank, total }) : t("Place {rank} of {total}", { rank, total })} · ${pointsText(points)}`;
}

const MEDALS = ["🥇", "🥈", "🥉"];

/** It has no answer, no code and nobody's name. */
export function shareText(room: Room, you: RoomPlayer): string {
  const medal = room.together ? "🤝" : (you.points > 0 && MEDALS[you.rank - 1]) || "🏁";
  return [
    `${SITE_NAME} ${titleOf(room)}${room.evil ? " 😈" : ""}`,
    [wayOf(room).name, roundsText(room.rounds), sizeText(room)].join(" · "),
    `${medal} ${placeText(room, you)}`,
    `${location.host}/rooms`,
  ].join("\n");
}
