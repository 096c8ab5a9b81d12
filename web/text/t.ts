/**
 * A message in the page's language. `english` is ICU MessageFormat, and is its id in the catalogues beside this file.
 * A value named `context` tells translators which of two meanings is meant.
 * The build puts the translation in place of each call (cli/text/plugin.ts).
 */
export function t(english: string, _values?: Record<string, string | number>): string {
  return english;
}
