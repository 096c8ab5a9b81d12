import type { VNode } from "preact";
import { useApp } from "../../app/app";
import { chooseLanguages, WORDS_LANGUAGE } from "../../app/language";
import { LanguageChoice } from "../../app/language-choice";
import { definitionOf, GAME_NAMES } from "../../games";
import { INTERFACE_LANGUAGE, INTERFACE_LANGUAGES } from "../../text/language";
import { formatList } from "../../text/lists";
import { t } from "../../text/t";
import { Choice, StrictChoice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { SampleRow } from "../../ui/tile-row";
import "./settings.css";

export function Playing(): VNode {
  const { layout, strict } = useApp().settings;
  const strictGames = GAME_NAMES.map(definitionOf).flatMap((definition) => (definition.strict ? definition.title : []));
  return (
    <section class="card">
      <h2>{t("Playing", { context: "a section of Settings" })}</h2>
      <StrictChoice
        legend={t("Hard mode for {games}", { games: formatList(strictGames) })}
        value={strict.value}
        onChange={(value) => (strict.value = value)}
      />
      <Choice
        legend={t("On-screen keys")}
        options={[
          ["usual", t("Usual", { context: "the language's keyboard" })],
          ["QWERTY", "QWERTY"],
          ["azerty", "AZERTY"],
          ["qwertz", "QWERTZ"],
          ["dvorak", "Dvorak"],
          ["alphabetical", t("Alphabetical")],
        ]}
        value={layout.value}
        onChange={(value) => (layout.value = value)}
      />
    </section>
  );
}

export function Colours(): VNode {
  const { theme, shownTheme, absent } = useApp().settings;
  return (
    <section class="card">
      <h2>{t("Colours")}</h2>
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
      {shownTheme.value !== "contrast" && (
        <Choice
          legend={t("Absent letters")}
          options={[
            ["red", t("Red")],
            ["grey", t("Grey")],
          ]}
          value={absent.value}
          onChange={(value) => (absent.value = value)}
        />
      )}
      <SampleRow />
    </section>
  );
}

const Languages = (): VNode => (
  <section class="card">
    <h2>{t("Language")}</h2>
    <LanguageChoice
      legend={t("Language of the words")}
      value={WORDS_LANGUAGE}
      onChoose={(words) => chooseLanguages(words, INTERFACE_LANGUAGE)}
    />
    <LanguageChoice
      legend={t("Language of the interface")}
      among={INTERFACE_LANGUAGES}
      value={INTERFACE_LANGUAGE}
      onChoose={(language) => chooseLanguages(WORDS_LANGUAGE, language)}
    />
    <p class="aside">{t("Each language has its own dailies, boards and stats.")}</p>
  </section>
);

export default function Settings(): VNode {
  return (
    <Page class="settings" wide title={t("Settings")} lead={t("Kept on this device.")}>
      <div class="two-up">
        <Playing />
        <Colours />
        <Languages />
        <div class="card onward">
          <a href="/you">{t("Your name and data")}</a>
          <a href="/credits">{t("Credits")}</a>
        </div>
      </div>
    </Page>
  );
}
