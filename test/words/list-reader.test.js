import { expect, test } from "vitest";
import { readList } from "../../worker/engine/words/list-reader";

const read = (text) =>
  readList(text).entries.map(({ word, hint }) => [word.toLowerCase(), hint].filter(Boolean).join("="));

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
  ["rows of several words", Buffer.from("cat, dog, hen\nred, blue, green"), "several words each"],
])("%s is refused whole", (_, bytes, cause) => {
  expect(readList(bytes.toString("utf8")).fault.id).toContain(cause);
});
