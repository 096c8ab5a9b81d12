/** The stems that would give `word` by adding a suffix that starts with a vowel. */
export function stemsBefore(suffix: string, word: string): string[] {
  if (!word.endsWith(suffix)) return [];
  const stem = word.slice(0, -suffix.length);
  const stems = [stem, `${stem}e`];
  if (/(.)\1$/.test(stem)) stems.push(stem.slice(0, -1));
  if (stem.endsWith("i")) stems.push(`${stem.slice(0, -1)}y`);
  return stems.filter((candidate) => candidate.length >= 3);
}

/** The words of which `word` would be the regular -s form. */
export function singulars(word: string): string[] {
  if (!/[^s]s$/.test(word)) return [];
  const stems = [word.slice(0, -1)];
  if (/([sxzo]|[cs]h)es$/.test(word)) stems.push(word.slice(0, -2));
  if (word.endsWith("ies")) stems.push(`${word.slice(0, -3)}y`);
  return stems.filter((candidate) => candidate.length >= 3);
}
