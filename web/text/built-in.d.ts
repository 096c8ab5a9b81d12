// The build writes these into the code (cli/page/plugins.ts).

declare const SITE_NAME: string;
/** The name as the header has it, on either side of its keyhole. */
declare const WORDMARK: [string, string];
