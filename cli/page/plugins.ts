import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync, type Plugin, type Rolldown } from "vite";
import { ROOT } from "../text/find";

const inline = (tag: string): RegExp => new RegExp(`(?<=<${tag}>).*?(?=</${tag}>)`, "s");

/** Vite's own helper for fetching a screen's files is three times the size, and is part of the first load. */
export const smallPreloader: Plugin = {
  name: "small-preloader",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => `export { preload as __vitePreload } from ${JSON.stringify(join(ROOT, "web/app/preload.ts"))};`,
  },
};

/**
 * Tells index.html's script where each language's code is, and writes the stylesheet into the page, so that the first
 * paint waits for no other file. The security policy admits the two by their hashes.
 */
export const inlineCode = (scripts: Record<string, string>): Plugin => ({
  name: "inline-code",
  transformIndexHtml: {
    order: "post",
    handler: (html, { bundle }) =>
      html
        .replace(
          inline("script"),
          (code) => minifySync("inline.js", code.replace("SCRIPTS", JSON.stringify(scripts))).code,
        )
        .replace(/<link rel="stylesheet".*?href="\/(.*?)">/, (_, file) => {
          const { source } = bundle![file] as Rolldown.OutputAsset;
          delete bundle![file];
          return `<style>${source}</style>`;
        })
        .replace(/>\s+</g, "><")
        .replaceAll(" />", ">"),
  },
  writeBundle({ dir }) {
    const [html, headers] = [readFileSync(join(dir!, "index.html"), "utf8"), join(dir!, "_headers")];
    const hashOf = (tag: string): string => createHash("sha256").update(inline(tag).exec(html)![0]).digest("base64");
    const admit = (rule: string, tag: string): string => `${rule} 'sha256-${hashOf(tag)}'`;
    writeFileSync(headers, readFileSync(headers, "utf8").replace(/(script|style)-src 'self'/g, admit));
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
