import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";
import { translate } from "../cli/text/plugin.ts";

// Some link previews need the image's full address, which only the operator knows.
const siteUrl = (process.env.SITE_URL ?? "").replace(/\/+$/, "");

/** The theme is set by an inline script, ahead of the first paint. The security policy admits it by its hash. */
const admitInlineScript: Plugin = {
  name: "admit-inline-script",
  writeBundle({ dir }) {
    const [, script] = /<script>(.*?)<\/script>/s.exec(readFileSync(join(dir!, "index.html"), "utf8"))!;
    const hash = createHash("sha256").update(script!.replaceAll("\r", "")).digest("base64");
    const headers = join(dir!, "_headers");
    writeFileSync(headers, readFileSync(headers, "utf8").replace("script-src 'self'", `$& 'sha256-${hash}'`));
  },
};

export default defineConfig({
  logLevel: "warn",
  plugins: [
    translate("en"),
    admitInlineScript,
    { name: "site-url", transformIndexHtml: (html) => html.replace('"/preview.png"', `"${siteUrl}/preview.png"`) },
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    target: ["chrome123", "firefox121", "safari17.5"],
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // The first file lists every other by name, and a hash does not compress.
        chunkFileNames: "assets/[name]-[hash:6].js",
        codeSplitting: {
          groups: [
            // One file for all that the first screen needs compresses better than several.
            { name: "app", tags: ["$initial"] },
            {
              name: "common",
              test: /web[\\/](text|platform|ui|state|widgets)[\\/]|web[\\/]play[\\/]links|web[\\/]games[\\/]score/,
            },
            // The screens are small, so one fetch serves them all. A link to a game fetches only its own.
            { name: "pages", test: /web[\\/]pages[\\/](?!review|challenge|free-game|new-game)/ },
          ],
        },
      },
    },
  },
});
