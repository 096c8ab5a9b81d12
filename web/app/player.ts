import { signal, type ReadonlySignal } from "@preact/signals";
import type { Game, Mode, News, Today } from "../../worker/api";
import { slugOf } from "../games/modes";
import { t } from "../text/t";
import type { Api } from "./api";
import type { Clock } from "./clock";
import { WORDS_LANGUAGE } from "./language";
import { createResource, type Resource } from "./resource";
import { allSaves, recordIn, type SavedGame } from "./saves";

/** In the order in which a daily passes through them. */
const STATUSES = ["unknown", "new", "playing", "lost", "won"] as const;

export type DailyStatus = (typeof STATUSES)[number];

export const STATUS_NAMES: Record<DailyStatus, string> = {
  unknown: t("not known yet", { context: "a daily" }),
  new: t("not played", { context: "a daily" }),
  playing: t("in progress", { context: "a daily" }),
  won: t("won", { context: "a daily" }),
  lost: t("lost", { context: "a daily" }),
};

export type Player = {
  today: Resource<Today & News>;
  /** Undefined until the server has said. */
  name: ReadonlySignal<string | null | undefined>;
  /** Of today's daily in the player's own language. */
  statusOf(mode: Mode): DailyStatus;
  noteGame(game: Game): void;
  rename(name: string): Promise<void>;
};

/** `disown` is given the saved games of an earlier player, such as one who was deleted on another device. */
export function createPlayer(api: Api, clock: Clock, disown: (saves: SavedGame[]) => void): Player {
  const name = signal<string | null>();
  const statuses = signal<Record<string, DailyStatus>>({});
  const keyOf = (mode: Mode, day: string | null): string => slugOf(mode) + day;
  let owner: string | null = null;
  let renames = 0;
  let askedDay = "";

  /** Replies and moves arrive in any order, so a status only ever advances. */
  function note(key: string, status: DailyStatus): void {
    if (STATUSES.indexOf(status) > STATUSES.indexOf(statuses.peek()[key] ?? "unknown"))
      statuses.value = { ...statuses.peek(), [key]: status };
  }

  const today = createResource(async () => {
    const [day, saves, renamesBefore] = [clock.today.peek(), allSaves(), renames];
    askedDay = day;
    const reply = await api.call((routes) => routes.me.today.$get({ query: { day, language: WORDS_LANGUAGE } }));
    const foreign = saves.filter((save) => save.progress > 0 && recordIn(save)?.player !== reply.player);
    if (foreign.length > 0 || (owner && owner !== reply.player)) {
      statuses.value = {};
      disown(foreign);
    }
    owner = reply.player;
    if (renames === renamesBefore) name.value = reply.name;
    for (const daily of reply.dailies) note(keyOf(daily, day), daily.status);
    return reply;
  });
  today.watch();
  clock.today.subscribe((day) => day === askedDay || today.refresh());

  return {
    today,
    name,
    statusOf: (mode) => statuses.value[keyOf(mode, clock.today.value)] ?? "unknown",
    noteGame(game) {
      if (game.language === WORDS_LANGUAGE && !game.set)
        note(keyOf(game, game.day), game.turns.length === 0 && game.status === "playing" ? "new" : game.status);
    },
    async rename(typed) {
      name.value = (await api.callInTurn((routes) => routes.me.$put({ query: {}, json: { name: typed } }))).name;
      renames++;
    },
  };
}
