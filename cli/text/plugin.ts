import type { Plugin } from "vite";
import { compile, readCatalogue, wordingOf } from "./catalogue";
import { scan } from "./find";

const PREFIX = "\0messages:";

/**
 * Builds the page in one language. Each `t(…)` becomes its translation, so a message is loaded with the code that
 * shows it, and no catalogue or parser reaches the browser.
 */
export function translate(language: string): Plugin {
  const catalogue = readCatalogue(language);
  const modules = new Map<string, string>();
  return {
    name: "translate",
    enforce: "pre",
    resolveId: (id) => (modules.has(id) ? id : undefined),
    load: (id) => modules.get(id),
    transform(code, path) {
      if (!/\.tsx?$/.test(path) || path.includes("node_modules")) return undefined;
      const { uses } = scan(path, code);
      const withValues: Record<string, string> = {};
      let translated = code;
      // From the end, so that the earlier places stay where they were.
      for (const [index, use] of [...uses.entries()].toSorted(([, a], [, b]) => b.call.start - a.call.start)) {
        const { start, end, arguments: parts } = use.call;
        const splice = (text: string, until: number): string =>
          translated.slice(0, start) + text + translated.slice(until);
        if (use.values.length > 0) withValues[`m${index}`] = wordingOf(catalogue, use);
        translated =
          use.values.length > 0
            ? splice(`__messages.m${index}(`, parts[1]!.start)
            : splice(JSON.stringify(wordingOf(catalogue, use)), end);
      }
      if (Object.keys(withValues).length === 0) return translated;
      const id = `${PREFIX}${path}.js`;
      modules.set(id, compile(language, withValues));
      return `import __messages from ${JSON.stringify(id)};${translated}`;
    },
  };
}
