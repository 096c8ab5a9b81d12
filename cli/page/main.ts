// Builds dist/web: the page's code, and a catalogue of its messages for each language of the interface.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { build, mergeConfig, type InlineConfig, type Rolldown } from "vite";
import { runCommand } from "../command";
import { catalogueLanguages, readCatalogue, wordingOf } from "../text/catalogue";
import { ROOT, usesIn, type Use } from "../text/find";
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
async function buildCatalogue(language: string, name: string, uses: Use[]): Promise<string> {
  const id = `\0${name}`;
  const source = pageCatalogue(language, MESSAGES, uses);
  const own: InlineConfig = {
    publicDir: false,
    plugins: [
      {
        name: "catalogue",
        resolveId: (asked) => (asked === id ? id : undefined),
        load: (asked) => (asked === id ? source : undefined),
      },
    ],
    build: { rolldownOptions: { input: { [name]: id }, preserveEntrySignatures: "strict" } },
  };
  const [file] = ((await build(mergeConfig(SHARED, own))) as Rolldown.RolldownOutput).output;
  return `/${file.fileName}`;
}

/** The first load has only the messages of its own `modules`. */
async function buildInterfaces(modules: string[]): Promise<Record<string, Interface>> {
  const isFirst = ({ path }: Use): boolean => modules.some((module) => module.endsWith(`/${path}`));
  const interfaces: Record<string, Interface> = {};
  for (const language of catalogueLanguages()) {
    const wordings = readCatalogue(language);
    interfaces[language] = {
      catalogue: await buildCatalogue(language, `messages-${language}`, USES.filter(isFirst)),
      later: await buildCatalogue(
        language,
        `later-messages-${language}`,
        USES.filter((use) => !isFirst(use)),
      ),
      notLoaded: NOT_LOADED.map((use) => wordingOf(wordings, use)),
    };
  }
  return interfaces;
}

await runCommand(async () => {
  rmSync(OUTPUT, { recursive: true, force: true });
  const page: InlineConfig = {
    plugins: [callCatalogue(MESSAGES), loader(buildInterfaces), previewImage, siteName, wordPacks],
    // One file for all that the first screen needs compresses better than several.
    build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: "app", tags: ["$initial"] }] } } } },
  };
  await build(mergeConfig(SHARED, page));
});
