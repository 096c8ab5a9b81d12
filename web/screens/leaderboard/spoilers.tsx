// A stranger's name can be a daily's answer, so a leaderboard asks before it shows any to a player who has yet to finish.
import { signal } from "@preact/signals";
import type { VNode } from "preact";
import type { GameName, Today } from "../../../worker/api";
import { useApp } from "../../app/app";
import type { Load } from "../../app/load";
import { t } from "../../text/t";

/** `held` is while it is not yet known whether there is anything to ask. */
export type Names = "shown" | "held" | "asked";

/** One answer does for every leaderboard. */
const agreedOn = signal("");

export const useHasAgreed = (): boolean => agreedOn.value === useApp().clock.today.value;

/** A name is the same on every leaderboard, so each could spoil today's daily, as well as an `isUnfinished` one of its own. */
export function useNames(today: Load<Today>, game: GameName, isUnfinished = false): Names {
  if (useHasAgreed()) return "shown";
  if (!today.data && !today.error) return "held";
  const status = today.data?.dailies.find((daily) => daily.game === game && !daily.evil)?.status;
  return !isUnfinished && (status === "won" || status === "lost") ? "shown" : "asked";
}

export function NamesQuestion(): VNode {
  const { clock } = useApp();
  return (
    <div class="card empty">
      <p>{t("A player's name could give away a daily's word.")}</p>
      <button onClick={() => (agreedOn.value = clock.today.value)}>{t("Show the names")}</button>
    </div>
  );
}
