// The build writes these into the code (cli/page/alphabets.ts and site-name.ts).

/** The language of the interface. Each has a build of its own. */
declare const PAGE_LANGUAGE: import("../../worker/api").LanguageCode;
declare const PAGE_LETTERS: import("./alphabet").Letters;
declare const LANGUAGE_CODES: (typeof PAGE_LANGUAGE)[];
/** Only for code that is fetched on demand. */
declare const ALL_LETTERS: (typeof PAGE_LETTERS)[];

declare const SITE_NAME: string;
/** The name as the header has it, on either side of its keyhole. */
declare const WORDMARK: [string, string];
