import { expect, test } from "vitest";
import { choicesFrom, OFFENSIVE, readOwnList } from "../../cli/words/own-list";
import { LANGUAGES } from "../../worker/words/languages";

const read = (file, code = "en", flags = {}) =>
  readOwnList(
    file.toString(),
    LANGUAGES[code],
    {
      tiers: new Map([["river", 0]]),
      isOffensive: (word) => word === "damn",
      capitalisesNouns: code === "de",
    },
    choicesFrom(flags),
  );

test("accents are kept as written, however they were typed, and a German noun is no name", () => {
  expect(read("NIÑO\nA\u0301RBOL\nARBOL\nŁÓDŹ", "es")).toEqual({
    words: ["árbol", "niño"],
    leftOut: new Map([["letters outside the alphabet", ["ŁÓDŹ"]]]),
    doubts: [],
  });
  expect(read("Straße\nlaufen\nschön", "de").words).toEqual(["laufen", "schön", "Straße"]);
});

test.each([
  ["a clean file", "apple\nbanana\ncherry\n"],
  ["a byte-order mark and CRLF", "\ufeffapple\r\nbanana\r\ncherry"],
  ["old Mac line ends", "apple\rbanana\rcherry\r"],
  ["blank lines and stray spaces", "\n  apple \n\n\tbanana\u00a0\n \ncherry\u200b\n\n"],
  ["duplicates", "cherry\napple\nbanana\napple\nApple\n"],
  ["all capitals", "APPLE\nBANANA\nCHERRY\n"],
  ["a list Capitalised throughout", "Apple\nBanana\nCherry\n"],
])("%s gives the same pool", (_, file) => {
  expect(read(file)).toEqual({ words: ["apple", "banana", "cherry"], leftOut: new Map(), doubts: [] });
});

test("one slip does not turn a Capitalised list into names, but an even mix has names in it", () => {
  expect(read("Apple\nbanana\nCherry\nDate\nElder\nFig").words).toHaveLength(6);
  expect(read("apple\nbanana\nParis\nLondon").words).toEqual(["apple", "banana"]);
});

test("an ordinary word is no name, whatever its case, and unusable lines do not sway the test", () => {
  expect(read("apple\nRiver\ncloud").words).toEqual(["apple", "cloud", "river"]);
  expect(read("Apple\nBanana\nCherry\nx-ray\nox").words).toEqual(["apple", "banana", "cherry"]);
});

test("a file that is mostly unusable is refused, with three short examples", () => {
  expect(() => read(`homework\nab1\nab2\nab3\n${"ab4".repeat(9000)}`)).toThrow(
    /^Most lines.*\n  line 2: ab1 .*\n.*\n  line 4: [^\n]*$/,
  );
});

test("what is left out is reported with its reason", () => {
  const { words, leftOut } = read(
    "Paris\napple\napple's\ndog’s\ncafé\ncafe\u0301s\nice cream\nx-ray\nox\ndamn\ncounterrevolutionaries\nbill\nBill\nhen\npig\nram\nyak",
  );
  expect(words).toEqual(["apple", "bill", "hen", "pig", "ram", "yak"]);
  expect(Object.fromEntries(leftOut)).toEqual({
    "proper names (capitalised in a mixed-case list)": ["Paris"],
    possessives: ["apple's", "dog’s"],
    "accented words, or letters outside A to Z": ["café", "cafés"],
    "lines with more than one word": ["ice cream"],
    "words with digits or punctuation": ["x-ray"],
    "shorter than 3 letters": ["ox"],
    "longer than 16 letters": ["counterrevolutionaries"],
    [OFFENSIVE]: ["damn"],
  });
});

test.each([
  ["Latin-1", Buffer.from("café\napple\n", "latin1")],
  ["UTF-16", Buffer.from("\ufeffapple\n", "utf16le")],
  ["UTF-16 without a mark", Buffer.from("apple\n", "utf16le")],
])("%s is refused as not UTF-8", (_, file) => {
  expect(() => read(file)).toThrow("not UTF-8");
});

test("doubts are sentences, and flags make the reader's choices", () => {
  const file = "Topic\tThing\tColour\nfood\tapple\tred\nsky\tcloud\twhite";
  expect(() => read(file)).toThrow("--word-column");
  expect(read(file, "en", { header: "yes", "word-column": "2", "hint-column": "none" })).toMatchObject({
    words: ["apple", "cloud"],
    doubts: ["These columns are not used: Topic, Colour."],
  });
  expect(read("cat,dog,hen\nred,pink,tan", "en", { "word-column": "all" }).words).toHaveLength(6);
  expect(read("cat\ngato\ndog\nperro", "en", { separator: "line" }).words).toEqual(["cat", "dog"]);
  for (const flag of ["separator", "header", "word-column", "hint-column"])
    expect(() => choicesFrom({ [flag]: "0" })).toThrow(`--${flag} takes`);
});
