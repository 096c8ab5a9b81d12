const segmenter = new Intl.Segmenter("en");

/** What a reader takes for one letter, with its accents. The page must count them as the Worker marks them. */
export const graphemesOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);
