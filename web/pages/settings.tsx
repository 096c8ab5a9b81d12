import type { VNode } from "preact";
import { TileRow } from "../games/tiles/board";
import { useApp } from "../state/app";
import { Choice } from "../ui/choice";
import { Page } from "../ui/page";
import { StrictChoice } from "../ui/strict-choice";

export default function Settings(): VNode {
  const { theme, layout, strict } = useApp().settings;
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
        <StrictChoice
          legend="Strict mode for Tiles"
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
