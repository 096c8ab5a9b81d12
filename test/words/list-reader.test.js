import fc from "fast-check";
import { expect, test } from "vitest";
import { readList } from "../../worker/engine/words/list-reader";

const pairsOf = ({ entries }) => entries.map(({ word, hint }) => [word, hint].filter(Boolean).join("="));
const read = (text) => pairsOf(readList(text)).map((pair) => pair.replace(/^[^=]*/, (word) => word.toLowerCase()));
const doubtsOf = (text, options) => JSON.stringify(readList(text, options).doubts);

test.each([
  ["a clean list", "apple\nriver\ncloud\n"],
  ["a byte-order mark, CRLF, blank rows and any case", "\ufeffAPPLE\r\n\r\n River\u00a0\r\n\r\ncloud\u200b"],
  ["old Mac line ends", "apple\rriver\rcloud\r"],
  ["numbers", "1. apple\n2) river\n(3) cloud"],
  ["numbers on some lines", "1. apple\n2. river\ncloud"],
  ["a word processor's numbers and bullets", "1.\tapple\n•\triver\n\uf0b7\tcloud"],
  ["dashes and stars", "- apple\n* river\n• cloud"],
  ["a numbered column", "#,Word\n1,apple\n2,river\n3,cloud"],
  ["a header", "Word\napple\nriver\ncloud"],
  ["a title", "Week 3 spellings\napple\nriver\ncloud"],
  ["a title over a numbered list", "Homework\n1. apple\n2. river\n3. cloud"],
  ["a title set off by a blank line", "Mrs Green’s class\n\napple\nriver\ncloud"],
  ["a title and a header", "Autumn term,\n,\nwords,\napple,\nriver,\ncloud,"],
  ["quotes and empty columns", ';"apple";\n;"river";\n;"cloud";'],
  ["one line", "apple, river, cloud."],
  ["one line under a title", "Spelling list:\napple; river; cloud"],
  ["one row of a spreadsheet", "apple\triver\tcloud"],
])("one column: %s", (_, text) => {
  expect(read(text)).toEqual(["apple", "river", "cloud"]);
});

test.each([
  ["tabs", "apple\tred, round\nice cream\t\nriver\tit flows"],
  ["commas and quotes", 'apple,"red, round"\nice cream,\n"river","it\nflows"'],
  ["commas without quotes", "apple, red, round\nice cream\nriver, it flows"],
  ["semicolons and Excel's first line", "sep=;\nWort;Hinweis\napple;red, round\nice cream;\nriver;it flows"],
  [
    "a title, a header and a third column",
    'Unit 4,,\n\nEnglish,Meaning,Page\napple,"red, round",1\nice cream,,2\nriver,it flows,3',
  ],
  ["columns in another order, in a code fence", '```\nhint,word\n"red, round",apple\n,ice cream\nit flows,river\n```'],
  ["a document's dashes and colons", "1. apple – red, round\n2. ice cream\n3. river: it flows"],
])("two columns: %s", (_, text) => {
  expect(read(text)).toEqual(["apple=red, round", "ice cream", "river=it flows"]);
});

test.each([
  ["hints in brackets", "1. cat (a pet)\n2. dog (it barks)"],
  ["a one-word title", "Animals\ncat - a pet\ndog - it barks"],
  ["a title with brackets", "Spellings (week 3)\ncat (a pet)\ndog (it barks)"],
])("a document with %s", (_, text) => {
  expect(read(text)).toEqual(["cat=a pet", "dog=it barks"]);
});

test("a first word with no hint is no title when the others are written like it", () => {
  expect(read("Hund\nKatze - cat\nMaus - mouse")).toEqual(["hund", "katze=cat", "maus=mouse"]);
  expect(read("hen\ncat - a pet\ndog - it barks")).toEqual(["hen", "cat=a pet", "dog=it barks"]);
});

test("a quote that is never closed swallows nothing", () => {
  expect(read('apple\t"red fruit\nriver\tit flows')).toEqual(['apple="red fruit', "river=it flows"]);
});

test("lines are counted as they were typed", () => {
  const { entries, headings } = readList('word,hint\n\napple,"a\nb"\nriver');
  expect([...headings, ...entries].map(({ line }) => line)).toEqual([1, 3, 5]);
});

test.each([
  ["Latin-1", Buffer.from("café\napple\n", "latin1"), "not UTF-8"],
  ["UTF-16 without a mark", Buffer.from("apple\n", "utf16le"), "not UTF-8"],
  ["an .xlsx", Buffer.from("PK\x03\x04\x14\x00\x06\x00", "latin1"), "paste them"],
])("%s is refused whole", (_, bytes, cause) => {
  expect(readList(bytes.toString("utf8")).fault.id).toContain(cause);
});

const ANKI =
  '#separator:tab\n#html:true\n#notetype column:1\n#tags column:4\nBasic\t<b>río</b>\t"it<br>flows&nbsp;"\tnature\nBasic\tnube[sound:n.mp3]\train &amp; snow\t';

test.each([
  ["adiós\tgoodbye\nsí, señor\tyes sir\ncanción\tsong", "adiós=goodbye|sí, señor=yes sir|canción=song"],
  ["alemán\tGerman\nchino\tChinese\nespañol\tSpanish", "alemán=German|chino=Chinese|español=Spanish"],
  ["Deutsch;Französisch\nHund;chien", "Hund=chien", "de"],
  ["Front,Back\nperro,dog", "perro=dog"],
  ["Spelling word\tExample sentence\nriver\tIt flows.", "river=It flows."],
  ["Word\tPart of speech\tDefinition\nriver\tnoun\tit flows", "river=it flows"],
  ["English,Spanish\ndog,perro", "perro=dog", "es"],
  ["Topic,German,English\nPets,Hund,dog", "Hund=dog", "de"],
  ["Unit 4\nAnimals\nWord\tMeaning\ncat\ta pet", "cat=a pet"],
  ["No.\tWord\tMeaning\n1.\tcat\ta pet\n2.\tdog\tit barks", "cat=a pet|dog=it barks"],
  ["word\ta unit of language\nriver\tit flows", "word=a unit of language|river=it flows"],
  ["1. because\t4. people\n2. friend\t5. school", "because|friend|people|school"],
  ["1\tbecause\t3\tpeople\n2\tfriend\t4\tschool", "because|friend|people|school"],
  ["1. because   3. ice cream\n2. friend   4. school", "because|friend|ice cream|school"],
  ["1. cat 2. dog 3. hen", "cat|dog|hen"],
  ["1. cat\t1. gato\n2. dog\t2. perro", "cat=1. gato|dog=2. perro"],
  ["Spelling words: accident, believe, calendar", "accident|believe|calendar"],
  ["Week 1: cat, dog\nWeek 2: red, blue", "cat|dog|red|blue"],
  ["Week 3: pets\ncat\ndog", "cat|dog"],
  ["Nouns:\ncat\ndog\nhen\nVerbs:\nrun", "cat|dog|hen|run"],
  ["o\triver\no\tcloud", "river|cloud"],
  ["o\tor\ny\tand", "o=or|y=and"],
  ["E. coli\nT. rex", "E. coli|T. rex"],
  ["I.\tcat\nII.\tdog\nIII.\then", "cat|dog|hen"],
  ["a. cat\nb. dog", "cat|dog"],
  ["der Hund, -e - dog\ndie Katze, -n - cat", "der Hund, -e=dog|die Katze, -n=cat"],
  ["cat\t\tgato\nelephant\telefante", "cat=gato|elephant=elefante"],
  ["水、火、木", "水|火|木"],
  ["o gato\no cão", "o gato|o cão"],
  ["3 little pigs\nwolf\n-ing", "3 little pigs|wolf|-ing"],
  ...["- ", " -", "->", " → ", "=", " => ", " | ", ":", "—", "    "].map((sign) => [
    `river${sign}flows\nwell-known${sign}famous`,
    "river=flows|well-known=famous",
  ]),
  ["1.\triver – flows, fast\n2.\tcloud – rains", "river=flows, fast|cloud=rains"],
  ["cat (a pet, furry)\ndog (it barks)", "cat=a pet, furry|dog=it barks"],
  ["| Río | Sense |\n|:--|--:|\n| **river** | flows |\n| *cloud* | rains |", "river=flows|cloud=rains"],
  ["## Water\n- **river:** flows\n- **cloud**: rains", "river=flows|cloud=rains"],
  [ANKI, "río=it flows|nube=rain & snow"],
  ["el perro,the dog;el gato,the cat", "el perro=the dog|el gato=the cat"],
  ["el perro\tthe dog;el gato\tthe cat;", "el perro=the dog|el gato=the cat"],
  ['"muy bien, gracias", "very well, thanks"\nsí,"yes', 'muy bien, gracias=very well, thanks|sí="yes'],
  ["¿Qué tal?\ncansado/a\ncontent(e)\n(se) laver\nMr. Fox", "¿Qué tal?|cansado/a|content(e)|(se) laver|Mr. Fox"],
])("%j", (text, words, language) => expect(pairsOf(readList(text, { language })).join("|")).toBe(words));

test.each([
  ["el perro\nthe dog\nel gato\nthe cat", "Every second line", { separator: "\n" }, "el perro=the dog|el gato=the cat"],
  ["cat, dog, hen\nred, blue, green", "several words each", { everyCell: true }, "cat|dog|hen|red|blue|green"],
  ["Kanji\tReading\n水\tmizu", "is taken for a word", { header: true }, "水=mizu"],
  ["Pista\tClue\nSol\tSun", "is taken for a word", { header: false }, "Pista=Clue|Sol=Sun"],
  ["English,Spanish\ndog,perro", "from the column", { wordColumn: 1 }, "perro=dog"],
  [
    "it flows to sea\triver\nit brings rain\tcloud",
    "right way round",
    { wordColumn: 1, hintColumn: null },
    "river|cloud",
  ],
  ["hola\nsí, señor\nadiós", "part of the word", { separator: "none" }, "hola|sí, señor|adiós"],
  ["sí, señor - yes\nno, gracias - no", "another sign", { separator: "-" }, "sí, señor=yes|no, gracias=no"],
])("a choice settles the doubt about %j", (text, doubt, choices, words) => {
  expect(doubtsOf(text, { language: "en" })).toContain(doubt);
  expect(doubtsOf(text, choices)).not.toContain(doubt);
  expect(pairsOf(readList(text, choices)).join("|")).toBe(words);
});

test("with hints on the next line, a word that has none shifts no other", () => {
  expect(pairsOf(readList("sol\nsun\n\nmar\n\npan\nbread", { separator: "\n" }))).toEqual([
    "sol=sun",
    "mar",
    "pan=bread",
  ]);
});

test.each([
  ['apple\t"red\nriver\tflows"\ncloud\train', "quotation mark joins"],
  ["apple, red, round\nriver, flows", "are joined"],
  ["river\tnoun\tit flows to the sea", "one line"],
  ["river\tnoun\tit flows\nrun\tverb\tgo fast", "not used"],
  ["lápiz (m)\tpencil\nsol\tsun", "moved from the word"],
  ["river - flows to\nthe sea\ncloud - rains", "no hint"],
  ["Animals\ncat - a pet\ndog - it barks", "taken for a title"],
  ["10:30\thalf past ten", "not used"],
  ["cat / gato\ndog / perro", "one phrase"],
  ["cat\ndog\nWeek 2\nhen", "may be a heading"],
])("%j is a doubt", (text, doubt) => expect(doubtsOf(text)).toContain(doubt));

test.each([
  "apple\nriver\ncloud\nice cream",
  "apple, river, cloud",
  "Word\tHint\nriver\tit flows, fast\ncloud\tit rains",
  "Week 3 spellings\n1. river – flows to the sea\n2. cloud – brings rain",
  ANKI,
])("%j raises no doubt", (text) => expect(doubtsOf(text)).toBe("[]"));

test("every line with a letter is a word, a heading or in a doubt, and the choices read the same again", () => {
  const piece = fc.constantFrom(
    "cat",
    "Word",
    "Hint",
    "1. ",
    "\t",
    ",",
    ";",
    " - ",
    ":",
    "|",
    '"',
    " ",
    "\n",
    "\n",
    "(",
    ")",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 24, size: "max" }), (pieces) => {
      const text = pieces.join("");
      const reading = readList(text);
      const listed = new Set([...reading.entries, ...reading.headings].map(({ line }) => line));
      const lost = text.split("\n").filter((line, at) => /[a-z]/.test(line) && !listed.has(at + 1));
      expect(doubtsOf(text).includes("quotation") ? [] : lost).toEqual([]);
      expect(pairsOf(readList(text, reading.choices))).toEqual(pairsOf(reading));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("a row of dots parts a word from its hint", () => {
  expect(read("river.......it flows\ncloud ……… it floats")).toEqual(["river=it flows", "cloud=it floats"]);
});

test("words with only spaces between them are a doubt, which the choices settle", () => {
  const text = "night light right\nsight might tight";
  expect(doubtsOf(text)).toContain("one phrase");
  expect(pairsOf(readList(text, { separator: " ", everyCell: true }))).toEqual(text.split(/\s/));
});

test("a lone header that is written like the words is a doubt", () => {
  expect(doubtsOf("word\nwork\nworld")).toContain("taken for a header");
  expect(doubtsOf("Word\nwork\nworld")).toBe("[]");
});

test("under a header that names its columns, a few hints are no reason to doubt the separator", () => {
  const rows = "heron,It wades\nbadger,\notter,\nstoat,";
  expect(doubtsOf(`Word,Hint\n${rows}`)).toBe("[]");
  expect(doubtsOf(rows)).toContain("taken for a hint");
});
