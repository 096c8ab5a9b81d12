import { expect, test } from "vitest";
import { sharedServer } from "../support/fixtures";

const server = sharedServer();
const preview = (text, more) => server.player().ok("POST", "/sets/preview", { text, ...more });
const pairsOf = ({ words }) => words.map(({ spelling, hint }) => `${spelling}=${hint}`);

test("a preview says how it read the list, and takes other choices", async () => {
  const text = "Topic,Spanish,English\nPlaces,Madrid,a capital\nPets,perro,dog";
  expect(await preview(text, { language: "es" })).toMatchObject({
    separator: ",",
    header: true,
    wordColumn: 1,
    hintColumn: 2,
    rows: text.split("\n").map((line) => line.split(",")),
    words: [{ word: "madrid", spelling: "Madrid", hint: "a capital" }, { word: "perro" }],
    doubts: ["This column is not used: Topic."],
  });
  expect(pairsOf(await preview(text, { header: false, wordColumn: 0, hintColumn: null }))).toEqual([
    "Topic=",
    "Places=",
    "Pets=",
  ]);
  for (const bad of [{ separator: "x" }, { wordColumn: -1 }, { hintColumn: "1" }])
    expect((await server.player().send("POST", "/sets/preview", { text, ...bad })).body.error.message).toContain(
      Object.keys(bad)[0],
    );
});

test.each(["es", "en", "other"])("a translation below its word is a doubt, in %s", async (language) => {
  const text = "perro\ndog\ncaballo\nhorse\npájaro\nbird";
  expect((await preview(text, { language })).doubts[0]).toContain("Every second line");
  expect(pairsOf(await preview(text, { language, separator: "\n" }))).toEqual([
    "perro=dog",
    "caballo=horse",
    "pájaro=bird",
  ]);
});

test.each([
  ["sofá\tsofa\ncaballo\thorse", "es", [/^Line 1 \(sofá, sofa\): .*only “…”/]],
  ["niño\tboy\ncanción\tsong", "en", [/“niño”.*language/]],
  ["perro\tdog\ncaballo\thorse", "en", [/“perro”.*language/]],
  ["accident\tbelieve\ncalendar\tcircle", "en", [/played too/]],
  ["perro dog\ncaballo horse", "es", [/^Lines 1 \(perro dog\), 2 .*: .*check the separator/, /language/]],
  ["perro dog\ncaballo horse", "en", [/check the separator/, /language/]],
  ["el perro\nla casa grande\nbuenos días", "es", []],
  ["Harry Potter\nHermione Granger", "en", []],
  ["ice cream\nbus stop\npost office", "en", []],
  ["вода\twater", "en", [/language/]],
  ["niño\tboy\ncanción\tsong", "es", []],
  ["café\nriver\nMadrid\nphotosynthesis\ncloud", "en", []],
])("the doubts about %j in %s", async (text, language, doubts) => {
  expect((await preview(text, { language })).doubts).toEqual(doubts.map((doubt) => expect.stringMatching(doubt)));
});

test.each([
  ["en", "1\u00a0because\n2\u00a0friend", "because|friend"],
  ["en", "‘river’\n'cloud'\n'tis\no'clock", "river|cloud|'tis|o'clock"],
  ["en", "✅ river\n🐶 dog", "river|dog"],
  ["en", "accident*\nbelieve", "accident|believe"],
  ["en", "Name: ______\nDate: ___ / ___\n1. rhythm\n2. island\n3. yacht", "rhythm|island|yacht"],
  ["fr", "étudiant·e\tstudent\nacteur·rice·s\tactors", "étudiant|acteur"],
  [
    "de",
    "das Haus, ¨-er\thouse\nder Apfel, ¨\tapple\nder Lehrer, -\tteacher\nSchüler*in\tpupil",
    "das haus|der apfel|der lehrer|schüler",
  ],
  ["de", "das Haus, ¨-er\nder Lehrer, -", "das haus|der lehrer"],
  ["el", "Τι κάνεις;\nΠού είσαι;\nΚαλημέρα", "τι κάνεις;|πού είσαι;|καλημέρα"],
  ["other", "col·legi\tschool", "col·legi"],
])("in %s, %j is played as %s", async (language, text, played) => {
  const { words } = await preview(text, { language, game: "spell" });
  expect(words.map(({ word }) => word).join("|")).toBe(played);
});

test("a row that is left out keeps its cells", async () => {
  const [word, hint] = ["muy bien, gracias 2", `very well, thanks${"!".repeat(140)}`];
  expect((await preview(`"${word}","${hint}"\nsol,sun`, { language: "es" })).skipped).toMatchObject([
    { line: 1, word, hint },
  ]);
});

const triplesOf = ({ words }) => words.map(({ spelling, hint, line = "" }) => `${spelling}=${hint}=${line}`);

test.each([
  [
    "crane\ta bird\tIt dances.\notter\t\tIt floats.\nheron",
    {},
    ["crane=a bird=It dances.", "otter==It floats.", "heron=="],
  ],
  ["crane\ta bird\tWell done, all.", {}, ["crane=a bird=Well done, all."]],
  ["crane, a bird, Well done, all\notter, a swimmer", {}, ["crane=a bird=Well done, all", "otter=a swimmer="]],
  ["crane, tall, grey bird\notter, a swimmer", { lineColumn: null }, ["crane=tall, grey bird=", "otter=a swimmer="]],
  ["Word,Fun fact,Clue\ncrane,It dances.,a bird", {}, ["crane=a bird=It dances."]],
  ["Word\tMessage\ncrane\tIt dances.\notter\tIt floats.", {}, ["crane==It dances.", "otter==It floats."]],
  ["Word\tHint\tTopic\ncrane\ta bird\tNature", {}, ["crane=a bird="]],
  ["crane\tIt dances.\notter\tIt floats.", { lineColumn: 1 }, ["crane==It dances.", "otter==It floats."]],
  ["crane\t\tIt dances.\notter\t\tIt floats.\nheron", {}, ["crane==It dances.", "otter==It floats.", "heron=="]],
  ["crane\t\ta bird\nkingfisher\ta diver", {}, ["crane=a bird=", "kingfisher=a diver="]],
  ["crane, otter, heron", {}, ["crane==", "otter==", "heron=="]],
])("a daily's lines in %j, with %j", async (text, choices, triples) => {
  expect(triplesOf(await preview(text, { withLines: true, ...choices }))).toEqual(triples);
});

test("lines are read only when asked for, and a guess at them is a doubt", async () => {
  const text = "crane, a tall bird, with a long neck\notter, a good swimmer";
  const plain = await preview(text);
  expect(plain).not.toHaveProperty("lineColumn");
  expect(triplesOf(plain)).toEqual(["crane=a tall bird, with a long neck=", "otter=a good swimmer="]);
  expect(await preview(text, { withLines: true })).toMatchObject({
    lineColumn: 2,
    doubts: [expect.stringMatching(/^Line 1 \(crane, .*\): What follows the hint/)],
  });
  expect((await preview("heron - a bird - It was a heron!\notter - swims", { withLines: true })).doubts).toEqual([
    expect.stringMatching(/^Line 1 \(heron, .*during the game/),
  ]);
  const long = await preview(`crane\ta bird\t${"la ".repeat(50)}!\notter\tswims\tIt floats.`, { withLines: true });
  expect(long.skipped).toMatchObject([
    { word: "crane", ending: expect.stringContaining("la la"), reason: expect.stringContaining("140") },
  ]);
});
