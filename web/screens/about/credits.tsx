import type { VNode } from "preact";
import { LANGUAGES_BY_NAME } from "../../text/language";
import { languageName } from "../../text/locale";
import { t } from "../../text/t";
import { Page } from "../../ui/page";

const FILES = import.meta.glob<string>("../../../worker/words/languages/*/author.txt", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Whose dictionary each language has, from its own folder. */
const AUTHORS = LANGUAGES_BY_NAME.flatMap((code) => {
  const author = FILES[`../../../worker/words/languages/${code}/author.txt`];
  return author ? `${author.trim()} (${languageName(code)})` : [];
});

const SOURCES = [
  [
    "SCOWL",
    t(
      "The English answers and many guesses come from Spell Checker Oriented Word Lists, © Kevin Atkinson and the contributors named in its notice.",
    ),
  ],
  ["Letterpress", t("The other guesses come from the Letterpress word list, which is in the public domain under CC0.")],
  ["WordNet", t("Some English definitions come from WordNet 3.1, © 2011 Princeton University. All rights reserved.")],
  [
    t("Other definitions"),
    t("An AI model wrote most of the English definitions for this game. Each one says where it is from."),
  ],
  [
    "Hunspell",
    t("The words of the other languages come from the spelling dictionaries of {authors}, and their contributors.", {
      authors: AUTHORS.join(", "),
    }),
  ],
  [
    "OpenSubtitles",
    t(
      "Their answers were chosen by frequency in Wikipedia and in OpenSubtitles 2024, which Helsinki-NLP / OPUS provides under the ODC Attribution License. The counts are by zxcvbn-ts.",
    ),
  ],
  ["FrequencyWords", t("Further word counts are by Hermit Dave, under CC BY-SA 3.0.")],
  ["Young Serif", t("The type is by The Young Serif Project Authors, under the SIL Open Font License.")],
  ["Literata", t("The Cyrillic and Greek type is by The Literata Project Authors, under the SIL Open Font License.")],
];

export default function Credits(): VNode {
  return (
    <Page title={t("Credits")}>
      {SOURCES.map(([name, credit]) => (
        <section key={name} class="card">
          <h2>{name}</h2>
          <p>{credit}</p>
        </section>
      ))}
      <a class="button" href="/licences.txt">
        {t("Read the full notices")}
      </a>
    </Page>
  );
}
