import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { ownWords } from "../../cli/words/recipes/folder";
import { capitals } from "../../worker/common/alphabet";
import { played } from "../../worker/common/folding";
import { indexOf, TIER, tierOf } from "../../worker/engine/search/pool";
import { isOffensiveName } from "../../worker/features/players/names/filter";
import { nameLists } from "../../worker/features/players/names/lists";
import { tidyWord } from "../../worker/features/sets/written";
import { createRecent } from "../../worker/services/recent";
import { LANGUAGE_CODES, LANGUAGES } from "../../worker/words/languages";
import { lexicon, lexiconOf, wordsOf } from "../support/words";

const playedIn = (code, words) => words.map((written) => played(LANGUAGES[code], written));
const dictionaryFor = (code, word) => lexiconOf(code).dictionary(word.length);
const refused = (code, words) =>
  playedIn(code, words.split(" ")).filter((word) => indexOf(dictionaryFor(code, word), word) < 0);

describe.each(LANGUAGE_CODES)("%s", (code) => {
  const { alphabet, keyboard } = LANGUAGES[code];

  test("has one key for each letter, and a capital that is played as that letter", () => {
    expect([...keyboard.replace(/[ <>]/g, "")].toSorted().join("")).toBe(alphabet.letters);
    expect(played(LANGUAGES[code], capitals(alphabet.letters, alphabet))).toBe(alphabet.letters);
  });

  test("has no rude answer", () => {
    const { current } = lexiconOf(code);
    const rude = playedIn(code, [...ownWords(code, "rude"), ...ownWords(code, "rude-here")]);
    expect(rude.filter((word) => indexOf(current.list(word.length), word) >= 0)).toEqual([]);
  });
});

test.each([
  ["it", "CITTÀ", "citta", "CITTA", "città"],
  ["nl", "Vrĳ", "vrij", "VRIJ", "vrij"],
  ["pl", "Z\u0307ÓŁTY", "żółty", "ŻÓŁTY", "żółty"],
  ["tr", "IŞIK", "ışık", "IŞIK", "ışık"],
  ["tr", "İKİ", "iki", "İKİ", "iki"],
  ["tr", "i\u0307ki", "iki", "İKİ", "iki"],
  ["tr", "Hâkim", "hakim", "HAKİM", "hâkim"],
  ["ru", "Самолёт", "самолет", "САМОЛЕТ", "самолёт"],
  ["ru", "ЧАИ\u0306", "чай", "ЧАЙ", "чай"],
  ["el", "ΛΌΓΟΣ", "λογοσ", "ΛΟΓΟΣ", "λόγος"],
  ["el", "προϊόν", "προιον", "ΠΡΟΙΟΝ", "προϊόν"],
  ["el", "ζέφυρος", "ζεφυροσ", "ΖΕΦΥΡΟΣ", "ζεφυρος"],
])("in %s, %s is played as %s, shown as %s and written %s", (code, typed, word, shown, written) => {
  const language = LANGUAGES[code];
  expect([played(language, typed), capitals(word, language.alphabet)]).toEqual([word, shown]);
  expect(lexiconOf(code).spell(word)).toBe(written);
});

test("a teacher's capitals are undone by the language's own rules", () => {
  expect(tidyWord({ word: "Işık" }, "tr")).toMatchObject({ word: "ışık", spelling: "Işık" });
});

test.each([
  ["es", "pingüino banana koala gatito abuelita sushi email vaquita quítame leggins"],
  ["fr", "papi weekend"],
  ["de", "Audio Jungs Mathe Mango Akkus Azubi sowas Metro Eisbär Schulbus Seehund Teekanne Lesebuch Bärchen Fußmatte"],
  ["pt", "drone email"],
  ["it", "gattino andiamo uomini dimmi bidet moka bua"],
  ["nl", "hondje ijsbeer gewerkt ideeën hoodie"],
  ["pl", "kotem książek poszedł ludźmi"],
  ["tr", "kediler kitabı okuldan geliyor"],
  ["ru", "котом книгами пошёл окон"],
  ["el", "σκύλου γατάκι παιδιών τρώμε μαμ"],
])("in %s, everyday words are guesses", (code, words) => {
  expect(refused(code, words)).toEqual([]);
});

test("a further guess is never suggested, and German parts are not joined at will", () => {
  expect(["teekanne", "audio"].map((word) => tierOf(dictionaryFor("de", word), word))).toEqual([
    TIER.obscure,
    TIER.obscure,
  ]);
  expect(refused("de", "Skiion Neogeben Mitmord")).toHaveLength(3);
});

describe("a name", () => {
  const lists = nameLists("", "", readFileSync(new URL("../../dist/words/rude.txt", import.meta.url), "utf8"));
  const isRefused = (name) => isOffensiveName(lists, lexicon, name);

  test("is refused for a rude word of any language", () => {
    const names = ["Mierda", "Hure", "Stronzo", "Klootzak", "KURWA", "Orospu", "Мудак", "ΜΑΛΑΚΑΣ"];
    expect(names.filter((name) => !isRefused(name))).toEqual([]);
  });

  test("is not refused for what only reads like one", () => {
    const names = ["Got Milk", "Pic", "Ayşe Işık", "Łukasz", "Рита", "Сергей", "Νίκος", "Sjoerd", "Giulia"];
    expect(names.filter(isRefused)).toEqual([]);
  });

  test.each(LANGUAGE_CODES)("may be a five-letter answer of %s, whatever the other languages find rude", (code) => {
    const english = nameLists("", "", "");
    const answers = wordsOf(lexiconOf(code).current.list(5));
    expect(answers.filter((word) => isRefused(word) && !isOffensiveName(english, lexicon, word))).toEqual([]);
  });
});

test("the packs that were used longest ago are dropped to make room", () => {
  const recent = createRecent(10);
  recent.keep("es", "es", 4);
  recent.keep("fr", "fr", 4);
  recent.get("es");
  recent.keep("de", "de", 4);
  expect(["es", "fr", "de"].map(recent.get)).toEqual(["es", undefined, "de"]);
  expect([recent.keep("huge", "huge", 11), recent.get("huge")]).toEqual(["huge", undefined]);
});
