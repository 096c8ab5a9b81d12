import { defineConfig } from "vite";

// Some link previews need the image's full address, which only the operator knows.
const siteUrl = (process.env.SITE_URL ?? "").replace(/\/+$/, "");

export default defineConfig({
  logLevel: "warn",
  plugins: [
    { name: "site-url", transformIndexHtml: (html) => html.replace('"/preview.png"', `"${siteUrl}/preview.png"`) },
  ],
  build: {
    outDir: "../dist/web",
    emptyOutDir: true,
    target: ["chrome123", "firefox121", "safari17.5"],
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    // One file for all that the first screen needs compresses better than several.
    rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } },
  },
});
