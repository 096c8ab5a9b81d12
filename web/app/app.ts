import { signal, type Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isKeyOf, PLAYER_CHANGED } from "../ui/storage";
import type { Api } from "./api";
import { createClock, type Clock } from "./clock";
import { createPlayer, type Player } from "./player";
import { forgetSaves } from "./saves";
import { createSettings, type Settings } from "./settings";

export type App = {
  api: Api;
  clock: Clock;
  settings: Settings;
  player: Player;
  /** Rises when the player turns out to be another, so that every screen starts again. */
  generation: Signal<number>;
  /** What a screen reader says next. */
  spoken: Signal<string>;
};

export function createApp(api: Api): App {
  const clock = createClock();
  const settings = createSettings();

  const generation = signal(0);
  const player = createPlayer(api, clock, (saves) => {
    forgetSaves(saves);

    generation.value++;
  });

  addEventListener("storage", ({ key }) => isKeyOf(key, PLAYER_CHANGED) && location.reload());

  return { api, clock, settings, player, generation, spoken: signal("") };
}

export const AppContext = createContext<App>(undefined as never);

export const useApp = (): App => useContext(AppContext);
