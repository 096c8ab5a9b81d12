// Builds dist/web: the page's code once for each language, and one index.html that loads the right one.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig, type InlineConfig, type Rolldown } from "vite";
import { LANGUAGE_CODES, type LanguageCode } from "../../worker/words/languages";
import { runCommand } from "../command";
import { ROOT } from "../text/find";
import { translate } from "../text/plugin";
import { constantsFor } from "./alphabets";
import { inlineCode, previewImage, smallPreloader, wordPacks } from "./plugins";
import { NAME_CONSTANTS, siteName } from "./site-name";

const OUTPUT = join(ROOT, "dist/web");

const output: Rolldown.OutputOptions = {
  // The first file lists every other by name, so the names are as short as they can be.
  entryFileNames: "assets/[name]-[hash:6].js",
  chunkFileNames: "assets/[hash:6].js",
  assetFileNames: "assets/[hash:6][extname]",
  codeSplitting: {
    groups: [
      // One file for all that the first screen needs compresses better than several.
      { name: "app", tags: ["$initial"] },
      {
        name: "common",
        test: /web[\\/](text|ui|app|screens[\\/]shared)[\\/]|web[\\/]play[\\/](links|ladder|free-source)|past-day|web[\\/]games[\\/]score/,
      },
      // The screens are small, so one fetch serves them all. A link to a game fetches only its own.
      { name: "pages", test: /web[\\/]screens[\\/](?!review|challenge|lesson|desk|sets|free)/ },
    ],
  },
};

const SHARED: InlineConfig = {
  configFile: false,
  root: join(ROOT, "web"),
  logLevel: "warn",
  // Calls of `h` are shorter than those of the automatic runtime, which name every element's children.
  oxc: {
    jsx: { runtime: "classic", pragma: "_h", pragmaFrag: "_Fragment" },
    jsxInject: 'import { Fragment as _Fragment, h as _h } from "preact"',
  },
  build: {
    outDir: OUTPUT,
    emptyOutDir: false,
    target: ["chrome123", "firefox121", "safari17.5"],
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    // `import()` fetches the file that it names, so only the others are listed.
    modulePreload: { polyfill: false, resolveDependencies: (file, files) => files.filter((other) => other !== file) },
    rolldownOptions: { output },
  },
};

/** Gives the address of the language's first script. */
async function buildCode(language: LanguageCode): Promise<string> {
  const own: InlineConfig = {
    publicDir: false,
    define: { ...constantsFor(language), ...NAME_CONSTANTS },
    plugins: [smallPreloader, translate(language)],
    build: { rolldownOptions: { input: { [language]: join(ROOT, "web/main.tsx") } } },
  };
  const [entry] = ((await build(mergeConfig(SHARED, own))) as Rolldown.RolldownOutput).output;
  if (entry.viteMetadata?.importedCss.size)
    throw new Error("The first screen's code imports a style. Import it in web/ui/styles/first-screen.css instead.");
  return `/${entry.fileName}`;
}

await runCommand(async () => {
  rmSync(OUTPUT, { recursive: true, force: true });
  const scripts: Record<string, string> = {};
  for (const language of LANGUAGE_CODES) scripts[language] = await buildCode(language);
  await build({ ...SHARED, plugins: [inlineCode(scripts), previewImage, siteName, wordPacks] });
});
