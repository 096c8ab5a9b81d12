import type { VNode } from "preact";
import { Page } from "../ui/page";

const SOURCES = [
  [
    "SCOWL",
    "The answers and many guesses come from Spell Checker Oriented Word Lists, © Kevin Atkinson and the contributors named in its notice.",
  ],
  ["Letterpress", "The other guesses come from the Letterpress word list, which is in the public domain under CC0."],
  ["WordNet", "The definitions come from WordNet 3.1, © 2011 Princeton University. All rights reserved."],
  ["Young Serif", "The type is by The Young Serif Project Authors, under the SIL Open Font License."],
];

export default function Credits(): VNode {
  return (
    <Page title="Credits">
      {SOURCES.map(([name, credit]) => (
        <section key={name} class="card">
          <h2>{name}</h2>
          <p>{credit}</p>
        </section>
      ))}
      <a class="button" href="/licences.txt">
        Read the full notices
      </a>
    </Page>
  );
}
