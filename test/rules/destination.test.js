import fc from "fast-check";
import { expect, test } from "vitest";
import { destinationOf } from "../../web/screens/shared/destination";

const read = (text) => destinationOf(text, "words.test");

test.each([
  "BCD234",
  " bcd 234\n",
  "b c d-2.3 4",
  "ＢＣＤ\u00a0２３４",
  "\u200eBCD\u200b234",
  "Homework: the code is bcd 234.",
  "Go to words.test/s and type the code BCD 234",
  "WORDS.TEST/S/BCD234",
  "words.test/s/BCD234/2026-02-30",
  "earlier.test/embed/bcd234",
  '<iframe src="https://words.test/embed/BCD234" title="Birds" width="480"></iframe>',
  "http://192.168.1.4:8787/s/bcd%20234/?utm_source=mail",
  "https://mail.test/url?q=https%3A%2F%2Fwords.test%2Fs%2FBCD234&sa=D",
])("%j is a set's code", (text) => expect(read(text)).toEqual({ kind: "code", of: "set", code: "BCD234" }));

test.each([
  "/join#0a1b.2c3d",
  "/recover#0a1b.2c3d",
  "/challenge/hangman/Ab_9-",
  "/daily/evil-tiles/2026-12-25?language=es",
  "/daily/quartet",
  "/?language=de",
])("%s opens from any host, however it is passed on", (path) => {
  for (const host of ["words.test", "https://words.test", "Earlier.workers.dev", "http://localhost:8787"])
    for (const [before, after] of [
      ["", ""],
      ["Join us at words.test (", ")."],
      ["Mystery Word Tiles #359 3/6\n\n🟥🟨🟩", "\nBeat that!"],
      ["See https://news.test/today or «", "»"],
    ])
      expect(read(before + host + path + after)).toEqual({ kind: "page", path });
});

test.each([
  ["words.test", "/"],
  ["earlier.test/embed/hangman?language=es", "/daily/hangman?language=es"],
  ["https://words.test/leaderboard?board=ladder.", "/leaderboard?board=ladder"],
  ["earlier.test/join%230a1b.2c3d", "/join#0a1b.2c3d"],
  ["earlier.test/Join/?from=chat#0a1b.2c3d", "/join?from=chat#0a1b.2c3d"],
])("%s opens %s", (text, path) => expect(read(text)).toEqual({ kind: "page", path }));

test.each([
  [" \n", "empty"],
  ["BCD23", "no-code"],
  ["see you at eight", "no-code"],
  ["https://news.test/bcd234", "foreign-link"],
  ["earlier.test/join", "foreign-link"],
  ["words.test//news.test", "foreign-link"],
])("%j is refused as %s", (text, cause) => expect(read(text)).toEqual({ kind: "none", cause }));

test("a daily's shared result keeps its day", () => {
  const shared = "Birds #3 2/6\n\n🟥🟨🟩\nwords.test/s/BCD234/2026-12-25";
  expect(read(shared)).toEqual({ kind: "code", of: "set", code: "BCD234", day: "2026-12-25" });
});

test("no text throws, or leads off the site", () => {
  const piece = fc.constantFrom("words.test", "x.test", "s", "join", "..", "%2F", ..."/\\.%#?=:@ é");
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
      const { path = "/" } = read(`words.test${pieces.join("")}`);
      expect(new URL(path, "https://words.test").host).toBe("words.test");
    }),
  );
});
