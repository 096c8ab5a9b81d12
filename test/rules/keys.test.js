import { expect, test } from "vitest";
import { keysOf } from "../../web/text/layouts";
import { lettersOf } from "../../web/ui/key-letters";
import { LANGUAGE_CODES, LANGUAGES } from "../../worker/words/languages";

const LAYOUTS = ["usual", "QWERTY", "azerty", "qwertz", "dvorak", "alphabetical"];

test.each(LANGUAGE_CODES)("every layout of %s has each of its letters once, in rows of 12 at most", (code) => {
  for (const layout of LAYOUTS) {
    const rows = keysOf(code, layout).split(" ");
    expect([...rows.join("")].toSorted().join("")).toBe(`<>${LANGUAGES[code].alphabet.letters}`);
    expect(Math.max(...rows.map((row) => row.length))).toBeLessThanOrEqual(12);
  }
});

test.each([
  ["en", "abcdefghij klmnopqrs >tuvwxyz<"],
  ["tr", "abcçdefgğhı ijklmnoöpr >sştuüvyz<"],
  ["ru", "абвгдежзийкл мнопрстуфхц >чшщъыьэюя<"],
])("the alphabetical keys of %s are in its own order", (code, keys) => expect(keysOf(code, "alphabetical")).toBe(keys));

/** Each stroke is a key and its code. */
const typed = (code, strokes) =>
  strokes
    .split(" ")
    .map((stroke) => lettersOf({ key: stroke.split("@")[0], code: stroke.split("@")[1] }, LANGUAGES[code]) ?? "")
    .join("");

test.each([
  ["ru", "its own layout", "Ё@Backquote ж@Semicolon .@Slash Ъ@BracketRight", "ежъ"],
  ["ru", "a phonetic layout", "д@KeyD а@KeyA", "да"],
  ["ru", "QWERTY", "c@KeyC K@KeyK ;@Semicolon [@BracketLeft <@Comma .@Period Tab@Tab", "слжхбю"],
  ["ru", "AZERTY, with its dead key", "a@KeyQ m@Semicolon Dead@BracketLeft", "йжх"],
  ["ru", "a Ukrainian layout", "і@KeyS є@Quote", "ыэ"],
  ["el", "its own layout", "Dead@Semicolon Ό@KeyO ΐ@KeyI ς@KeyW ;@KeyQ", "οισ"],
  ["el", "QWERTY", "u@KeyU c@KeyC w@KeyW ;@Semicolon", "θψσ"],
  ["el", "a Russian layout", "ф@KeyA", "α"],
  ["tr", "Turkish Q, with Shift or Caps Lock", "ı@KeyI I@KeyI i@Quote İ@Quote Ğ@BracketLeft â@KeyA", "ııiiğa"],
  ["tr", "QWERTY", "i@KeyI I@KeyI [@BracketLeft ;@Semicolon ,@Comma /@Slash", "iığşö"],
  ["pl", "AltGr", "ą@KeyA Ż@KeyZ ź@KeyX ó@KeyO", "ążźó"],
  ["pl", "a Russian layout", "ф@KeyA ж@Semicolon", "a?"],
  ["en", "a Greek layout", ";@KeyQ ς@KeyW ε@KeyE", "qwe"],
  ["en", "Turkish Q", "ı@KeyI İ@Quote I@KeyI", "iii"],
  ["en", "QWERTY", "a@KeyA ;@Semicolon 7@Digit7 F5@F5", "a7"],
])("a game in %s is typed on %s", (code, _, strokes, letters) => expect(typed(code, strokes)).toBe(letters));

test("a dead key's accent goes on a Latin letter that arrives without it, and и stays и", () => {
  const afterDeadKey = (code, key) => lettersOf({ key, code: "", isAfterDeadKey: true }, LANGUAGES[code]);
  expect([afterDeadKey("pl", "L"), afterDeadKey("pl", "n"), afterDeadKey("ru", "и")]).toEqual(["l", "ń", "и"]);
});

test.each(LANGUAGE_CODES.filter((code) => LANGUAGES[code].physicalKeys))("%s has a place for every letter", (code) => {
  const { physicalKeys, alphabet } = LANGUAGES[code];
  expect([...alphabet.letters].filter((letter) => !physicalKeys.includes(letter))).toEqual([]);
});
