/**
 * A message in the page's language. `english` is ICU MessageFormat, and is its id in the catalogues beside this file.
 * A value named `context` tells translators which of two meanings is meant.
 * The build turns each call into one of the catalogue (cli/text/plugin.ts), which is loaded before any of this code runs.
 */
export function t(english: string, _values?: Record<string, string | number>): string {
  return english;
}
