// Builds dist/web: the page's code, and a catalogue of its messages for each language of the interface.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig, type InlineConfig, type Rolldown } from "vite";
import { runCommand } from "../command";
import { catalogueLanguages, readCatalogue, wordingOf } from "../text/catalogue";
import { ROOT, usesIn } from "../text/find";
import { callCatalogue, distinct, pageCatalogue } from "../text/plugin";
import { loader, previewImage, siteName, wordPacks, type Interface } from "./plugins";

const OUTPUT = join(ROOT, "dist/web");

const USES = usesIn("web");
const MESSAGES = distinct(USES);
const NOT_LOADED = USES.filter(({ path }) => path === "web/text/not-loaded.ts");

const SHARED: InlineConfig = {
  configFile: false,
  root: join(ROOT, "web"),
  logLevel: "warn",
  build: {
    outDir: OUTPUT,
    emptyOutDir: false,
    target: ["chrome123", "firefox121", "safari17.5"],
    // The Content-Security-Policy allows no data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
  },
};

/** A catalogue is bundled apart, so that it imports nothing and one request fetches it. */
async function buildInterface(language: string): Promise<Interface> {
  const id = `\0messages-${language}`;
  const source = pageCatalogue(language, MESSAGES);
  const own: InlineConfig = {
    publicDir: false,
    plugins: [
      {
        name: "catalogue",
        resolveId: (name) => (name === id ? id : undefined),
        load: (name) => (name === id ? source : undefined),
      },
    ],
    build: { rolldownOptions: { input: { [`messages-${language}`]: id }, preserveEntrySignatures: "strict" } },
  };
  const [file] = ((await build(mergeConfig(SHARED, own))) as Rolldown.RolldownOutput).output;
  const catalogue = readCatalogue(language);
  return {
    catalogue: `/${file.fileName}`,
    notLoaded: NOT_LOADED.map((use) => wordingOf(catalogue, use)),
  };
}

await runCommand(async () => {
  rmSync(OUTPUT, { recursive: true, force: true });
  const interfaces: Record<string, Interface> = {};
  for (const language of catalogueLanguages()) interfaces[language] = await buildInterface(language);
  const page: InlineConfig = {
    plugins: [callCatalogue(MESSAGES), loader(interfaces), previewImage, siteName, wordPacks],
    // One file for all that the first screen needs compresses better than several.
    build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } } },
  };
  await build(mergeConfig(SHARED, page));
});
