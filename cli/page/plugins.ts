import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync, type Plugin } from "vite";
import { ROOT } from "../text/find";

const INLINE_SCRIPT = /(?<=<script>).*?(?=<\/script>)/s;
const APP_SCRIPT = /<script type="module" crossorigin src="(.*?)"><\/script>/g;

/** What index.html knows of a language of the interface before anything is fetched. */
export type Interface = { catalogue: string; later: string; notLoaded: string[] };

/**
 * The app's code is fetched at once, but left for index.html's script to run, once that has a catalogue.
 * The security policy admits the script by its hash.
 */
export const loader = (interfacesFor: (modules: string[]) => Promise<Record<string, Interface>>): Plugin => ({
  name: "loader",
  transformIndexHtml: {
    order: "post",
    async handler(html, { bundle = {} }) {
      const firstLoad = Object.values(bundle).filter(({ fileName }) => html.includes(fileName));
      const interfaces = await interfacesFor(
        firstLoad.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])),
      );
      const app = [...html.matchAll(APP_SCRIPT)].map(([, address]) => address);
      const fill = (code: string): string => code.replace("BUILT", () => JSON.stringify({ app, interfaces }));
      return html
        .replace(APP_SCRIPT, '<link rel="modulepreload" crossorigin href="$1">')
        .replace(INLINE_SCRIPT, (code) => minifySync("loader.js", fill(code)).code);
    },
  },
  writeBundle({ dir }) {
    const [script] = INLINE_SCRIPT.exec(readFileSync(join(dir!, "index.html"), "utf8"))!;
    const hash = createHash("sha256").update(script).digest("base64");
    const headers = join(dir!, "_headers");
    writeFileSync(headers, readFileSync(headers, "utf8").replaceAll("script-src 'self'", `$& 'sha256-${hash}'`));
  },
});

/** Every request under /api goes to the Worker, so it alone can read these. */
export const wordPacks: Plugin = {
  name: "word-packs",
  writeBundle: ({ dir }) => cpSync(join(ROOT, "dist/words/packs"), join(dir!, "api/packs"), { recursive: true }),
};

/** Some link previews need the image's full address, which only the operator knows. */
export const previewImage: Plugin = {
  name: "preview-image",
  transformIndexHtml: (html) =>
    html.replace('"/preview.png"', `"${(process.env.SITE_URL ?? "").replace(/\/+$/, "")}/preview.png"`),
};

/** As index.html and the manifest have it. */
const USUAL_NAME = "Mystery Word";

const SITE_NAME = process.env.SITE_NAME?.replace(/\s+/g, " ").trim() || USUAL_NAME;

/** The keyhole stands for the first O, or before a name that has none. */
const WORDMARK = /^(.*?)o(.*)$/i.exec(SITE_NAME)?.slice(1) ?? ["", ` ${SITE_NAME}`];

const escapeHtml = (text: string): string => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);

export const siteName: Plugin = {
  name: "site-name",
  config: () => ({ define: { SITE_NAME: JSON.stringify(SITE_NAME), WORDMARK: JSON.stringify(WORDMARK) } }),
  // Last, so that nothing in the name is taken for one of Vite's placeholders.
  transformIndexHtml: { order: "post", handler: (html) => html.replaceAll(USUAL_NAME, () => escapeHtml(SITE_NAME)) },
  writeBundle({ dir }) {
    const manifest = join(dir!, "manifest.webmanifest");
    writeFileSync(manifest, JSON.stringify({ ...JSON.parse(readFileSync(manifest, "utf8")), name: SITE_NAME }));
  },
};
