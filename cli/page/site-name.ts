import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** As index.html and the manifest have it. */
const USUAL_NAME = "Mystery Word";

const SITE_NAME = process.env.SITE_NAME?.replace(/\s+/g, " ").trim() || USUAL_NAME;

/** The keyhole stands for the first O, or before a name that has none. */
const wordmark = /^(.*?)o(.*)$/i.exec(SITE_NAME)?.slice(1) ?? ["", ` ${SITE_NAME}`];

export const NAME_CONSTANTS = { SITE_NAME: JSON.stringify(SITE_NAME), WORDMARK: JSON.stringify(wordmark) };

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const siteName: Plugin = {
  name: "site-name",
  // Last, so that nothing in the name is taken for one of Vite's placeholders.
  transformIndexHtml: { order: "post", handler: (html) => html.replaceAll(USUAL_NAME, () => escapeHtml(SITE_NAME)) },
  writeBundle({ dir }) {
    const manifest = join(dir!, "manifest.webmanifest");
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), name: SITE_NAME }));
  },
};
