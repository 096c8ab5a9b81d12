import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Strict } from "../../worker/api";
import type { Layout } from "../text/alphabet";
import { load, store } from "../ui/storage";

export type Theme = "light" | "dark" | "contrast";

export type Settings = {
  theme: Signal<Theme | "system">;
  strict: Signal<Strict>;
  layout: Signal<Layout>;
  welcomed: Signal<boolean>;
  shownTheme: ReadonlySignal<Theme>;
};

/** A remembered choice. The first option is the default. */
function setting<const Value>(key: string, options: Value[]): Signal<Value> {
  const stored = load(key);
  const choice = signal(options.find((option) => option === stored) ?? options[0]!);
  choice.subscribe((value) => store(key, value));
  return choice;
}

function prefers(query: string): ReadonlySignal<boolean> {
  const media = matchMedia(`(prefers-${query})`);
  const matches = signal(media.matches);
  media.addEventListener("change", () => (matches.value = media.matches));
  return matches;
}

export function createSettings(): Settings {
  const theme = setting("theme", ["system", "light", "dark", "contrast"]);
  const [contrast, dark] = [prefers("contrast: more"), prefers("color-scheme: dark")];
  const system = (): Theme => (contrast.value ? "contrast" : dark.value ? "dark" : "light");
  return {
    theme,
    strict: setting("strict", ["off", "hard", "ultra"]),
    layout: setting("layout", ["usual", "QWERTY", "azerty", "qwertz", "dvorak", "alphabetical"]),
    welcomed: setting("welcomed", [false, true]),
    shownTheme: computed(() => (theme.value === "system" ? system() : theme.value)),
  };
}
