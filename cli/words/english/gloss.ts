/** What stands between a definition and its first example. */
const EXAMPLE = /^(?:[;:,]\s*|\s+(?=e\.g|as in))(?:(?:as in|e\.g\.?|for example|the \w+)[\s,:]*)*"/;

/** A WordNet gloss without its examples. A quotation inside brackets or a sentence is part of the definition. */
export function withoutExamples(gloss: string): string {
  let end = 0;
  for (let depth = 0; end < gloss.length; end++) {
    const character = gloss[end]!;
    if (character === "(") depth++;
    else if (character === ")") depth = Math.max(0, depth - 1);
    else if (depth === 0 && ";:, ".includes(character) && EXAMPLE.test(gloss.slice(end))) break;
  }
  return (
    gloss
      .slice(0, end)
      // A few glosses never close a bracket, or promise an example that does not come.
      .replace(/\([^)]*$/, "")
      .replace(/[;:,\s]+(e\.g\.\s*)?$/, "")
      .replaceAll("`", "'")
  );
}
