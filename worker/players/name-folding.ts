const PLAIN: Record<string, string> = { ø: "o", ł: "l", đ: "d", æ: "ae", œ: "oe", ß: "ss", ı: "i", ς: "σ" };

/** Text without case, accents or invisible characters, so that names and lists compare as they read. */
export const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(/[øłđæœßıς]/g, (letter) => PLAIN[letter]!)
    .normalize("NFC");

/** The runs of letters and the runs of digits. */
export const wordsIn = (text: string): string[] => text.match(/\p{L}+|\d+/gu) ?? [];

/** The folded lines of a list, without blanks and comments. A line of several words is given spaced and joined. */
export const entriesOf = (list: string): string[] =>
  fold(list)
    .split(/[\r\n]+/)
    .map((line) => wordsIn(line.split("#")[0]!))
    .flatMap((words) => (words.length > 1 ? [words.join(" "), words.join("")] : words));
