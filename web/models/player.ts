import { signal, type Signal } from "@preact/signals";
import type { Today } from "../../worker/play/profile";
import type { Mode } from "../../worker/play/record";
import type { Game } from "../../worker/play/view";
import type { Api } from "../api";
import type { Clock } from "./clock";
import { slugOf } from "./modes";

export type DailyStatus = Today["dailies"][number]["status"];

export type Player = {
  name: Signal<string | null>;
  /** Settles once the name is known, or could not be fetched. */
  ready: Promise<void>;
  statusOf(mode: Mode): DailyStatus;
  noteGame(game: Game): void;
  rename(name: string): Promise<void>;
};

export function createPlayer(api: Api, { today }: Clock): Player {
  const name = signal<string | null>(null);
  const statuses = signal<Record<string, DailyStatus>>({});
  const keyOf = (mode: Mode, day: string | null): string => slugOf(mode) + day;

  async function refresh(day: string): Promise<void> {
    const reply = await api.call((routes) => routes.me.today.$get({ query: { day } })).catch(() => undefined);
    const fetched = reply?.dailies.map((daily) => [keyOf(daily, day), daily.status]) ?? [];
    // What this page has seen meanwhile is newer than the reply.
    name.value ??= reply?.name ?? null;
    statuses.value = { ...Object.fromEntries(fetched), ...statuses.value };
  }

  return {
    name,
    ready: new Promise((resolve) => today.subscribe((day) => resolve(refresh(day)))),
    statusOf: (mode) => statuses.value[keyOf(mode, today.value)] ?? "new",
    noteGame(game) {
      if (game.turns.length === 0 && game.status === "playing") return;
      statuses.value = { ...statuses.value, [keyOf(game, game.day)]: game.status };
    },
    async rename(typed) {
      name.value = (await api.callInTurn((routes) => routes.me.$put({ query: {}, json: { name: typed } }))).name;
    },
  };
}
