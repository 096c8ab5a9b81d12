// The build writes these into the code (cli/page/plugins.ts).

declare const SITE_NAME: string;
/** The name as the header has it, on either side of its keyhole. */
declare const WORDMARK: [string, string];

// index.html sets these.
declare const MESSAGES: object;
/** The address of the messages that only later screens say. */
declare const LATER_CATALOGUE: string;
