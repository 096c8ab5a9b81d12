// The rules written the obvious way, on strings, to check the packed code against and to time it against.

/** G is correct, Y present and - absent. */
export function plainMarks(guess, answer) {
  const marks = Array(guess.length).fill("-");
  const unmatched = [];
  for (let index = 0; index < guess.length; index++) {
    if (guess[index] === answer[index]) marks[index] = "G";
    else unmatched.push(answer[index]);
  }
  for (let index = 0; index < guess.length; index++) {
    const copy = marks[index] === "G" ? -1 : unmatched.indexOf(guess[index]);
    if (copy < 0) continue;
    marks[index] = "Y";
    unmatched[copy] = "";
  }
  return marks.join("");
}

function plainPattern(letter, answer) {
  let pattern = "";
  for (const other of answer) pattern += other === letter ? "G" : "-";
  return pattern;
}

export const PLAIN = { tiles: plainMarks, hangman: plainPattern };

export function plainFamilies(game, words, guess) {
  const families = new Map();
  for (const word of words) {
    const reply = PLAIN[game](guess, word);
    if (families.has(reply)) families.get(reply).push(word);
    else families.set(reply, [word]);
  }
  return families;
}

const revealed = (reply) => [...reply].reduce((sum, mark) => sum + { G: 10, Y: 1, "-": 0 }[mark], 0);

/** The baseline adversary: the largest family, with ties going to the reply that reveals least. */
export function largestFamily(game, words, guess) {
  let best;
  for (const [reply, family] of plainFamilies(game, words, guess)) {
    const better = !best || (family.length - best.family.length || revealed(best.reply) - revealed(reply)) > 0;
    if (better) best = { reply, family };
  }
  return best.family;
}
