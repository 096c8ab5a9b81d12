import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync, type Plugin } from "vite";
import { ROOT } from "../text/find";

const INLINE_SCRIPT = /(?<=<script>).*?(?=<\/script>)/s;

/** Vite's own helper for fetching a screen's files is three times the size, and is part of the first load. */
export const smallPreloader: Plugin = {
  name: "small-preloader",
  enforce: "pre",
  load: {
    filter: { id: /vite\/preload-helper/ },
    handler: () => `export { preload as __vitePreload } from ${JSON.stringify(join(ROOT, "web/platform/preload.ts"))};`,
  },
};

/** Tells index.html's inline script where each language's code is. The security policy admits it by its hash. */
export const inlineScript = (scripts: Record<string, string>): Plugin => ({
  name: "inline-script",
  transformIndexHtml: {
    order: "post",
    handler: (html) =>
      html
        .replace(
          INLINE_SCRIPT,
          (code) => minifySync("inline.js", code.replace("SCRIPTS", JSON.stringify(scripts))).code,
        )
        .replace(/>\s+</g, "><"),
  },
  writeBundle({ dir }) {
    const [script] = INLINE_SCRIPT.exec(readFileSync(join(dir!, "index.html"), "utf8"))!;
    const hash = createHash("sha256").update(script).digest("base64");
    const headers = join(dir!, "_headers");
    writeFileSync(headers, readFileSync(headers, "utf8").replace("script-src 'self'", `$& 'sha256-${hash}'`));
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
