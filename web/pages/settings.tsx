import type { VNode } from "preact";
import { entryOf, GAME_NAMES } from "../games";
import { useApp } from "../state/app";
import { formatList } from "../text/locale";
import { t } from "../text/t";
import { Choice } from "../ui/choice";
import { Page } from "../ui/page";
import { StrictChoice } from "../ui/strict-choice";
import { SampleRow } from "../ui/tile-row";

export default function Settings(): VNode {
  const { theme, layout, strict } = useApp().settings;
  const strictGames = GAME_NAMES.map(entryOf).flatMap((entry) => (entry.strict ? entry.title : []));
  return (
    <Page title={t("Settings")} lead={t("Kept on this device.")}>
      <section class="card">
        <Choice
          legend={t("Theme")}
          options={[
            ["system", t("System")],
            ["light", t("Light")],
            ["dark", t("Dark")],
            ["contrast", t("High contrast")],
          ]}
          value={theme.value}
          onChange={(value) => (theme.value = value)}
        />
        <SampleRow />
      </section>
      <section class="card">
        <StrictChoice
          legend={t("Strict mode for {games}", { games: formatList(strictGames) })}
          value={strict.value}
          onChange={(value) => (strict.value = value)}
        />
      </section>
      <section class="card">
        <Choice
          legend={t("On-screen keys")}
          options={[
            ["qwerty", "QWERTY"],
            ["azerty", "AZERTY"],
            ["qwertz", "QWERTZ"],
            ["dvorak", "Dvorak"],
            ["alphabetical", t("Alphabetical")],
          ]}
          value={layout.value}
          onChange={(value) => (layout.value = value)}
        />
      </section>
      <a class="button" href="/you">
        {t("Your name and data")}
      </a>
    </Page>
  );
}
