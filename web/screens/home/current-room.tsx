import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { t } from "../../text/t";
import { spaced } from "../shared/directions";
import { lastRoom } from "../shared/last-room";

/** The way back into this tab's room, until its last round is over. A player's screen has no code to note down. */
export function CurrentRoom(): VNode | null {
  const { api } = useApp();
  const code = lastRoom();
  const { data } = useLoad(
    async () => code && api.call(({ rooms }) => rooms[":code"].$get({ param: { code }, query: { players: "few" } })),
    [code],
  );
  if (!data || data.phase === "over") return null;
  const isPlaying = data.players.some(({ isYou }) => isYou);
  return (
    <a class="button primary" href={isPlaying ? `/r/${code}` : `/r/${code}/screen`}>
      {t("Back to room {code}", { code: spaced(code) })}
    </a>
  );
}
