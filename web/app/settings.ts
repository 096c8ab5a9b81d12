import { computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Strict } from "../../worker/api";
import type { Layout } from "../text/layouts";
import { load, store } from "../ui/storage";

export type Theme = "light" | "dark" | "contrast";

/** The squares of a shared result. */
const SQUARES = {
  red: { G: "🟩", Y: "🟨", "-": "🟥" },
  grey: { G: "🟩", Y: "🟨", "-": "⬛" },
  contrast: { G: "🟧", Y: "🟦", "-": "⬛" },
};

export type Settings = {
  theme: Signal<Theme | "system">;
  /** The colour of a letter that is not in the word. */
  absent: Signal<"red" | "grey">;
  strict: Signal<Strict>;
  layout: Signal<Layout>;
  welcomed: Signal<boolean>;
  shownTheme: ReadonlySignal<Theme>;
  /** The emoji for G, Y and -, in the colours that the player sees. */
  squares: ReadonlySignal<Record<string, string>>;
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
  const shownTheme = computed(() => (theme.value === "system" ? system() : theme.value));
  const absent = setting("absent", ["red", "grey"]);
  return {
    theme,
    absent,
    strict: setting("strict", ["off", "hard", "ultra"]),
    layout: setting("layout", ["usual", "QWERTY", "azerty", "qwertz", "dvorak", "alphabetical"]),
    welcomed: setting("welcomed", [false, true]),
    shownTheme,
    squares: computed(() => SQUARES[shownTheme.value === "contrast" ? "contrast" : absent.value]),
  };
}
