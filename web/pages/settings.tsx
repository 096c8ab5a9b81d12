import type { VNode } from "preact";
import { TileRow } from "../boards/tiles";
import { useApp } from "../models/app";
import { Choice } from "../ui/choice";
import { Page } from "../ui/page";

const STRICT_HINTS = {
  off: "Any real word is a valid guess.",
  hard: "Correct letters stay in place, and every letter that was found must be used again.",
  ultra: "Every guess must fit all the clues so far, so it could be the answer.",
};

export default function Settings(): VNode {
  const { theme, strict, layout } = useApp().settings;
  return (
    <Page title="Settings" lead="Kept on this device.">
      <section class="card">
        <Choice
          legend="Theme"
          options={[
            ["system", "System"],
            ["light", "Light"],
            ["dark", "Dark"],
            ["contrast", "High contrast"],
          ]}
          value={theme.value}
          onChange={(value) => (theme.value = value)}
        />
        <TileRow word="clue" marks={["correct", "present", "absent", "correct"]} />
      </section>
      <section class="card">
        <Choice
          legend="Strict mode for Tiles"
          hint={`${STRICT_HINTS[strict.value]} A game keeps its mode from its first guess.`}
          options={[
            ["off", "Off"],
            ["hard", "Hard"],
            ["ultra", "Ultra"],
          ]}
          value={strict.value}
          onChange={(value) => (strict.value = value)}
        />
      </section>
      <section class="card">
        <Choice
          legend="On-screen keys"
          options={[
            ["qwerty", "QWERTY"],
            ["azerty", "AZERTY"],
            ["qwertz", "QWERTZ"],
            ["dvorak", "Dvorak"],
            ["alphabetical", "Alphabetical"],
          ]}
          value={layout.value}
          onChange={(value) => (layout.value = value)}
        />
      </section>
      <a class="button" href="/you">
        Your name and data
      </a>
    </Page>
  );
}
