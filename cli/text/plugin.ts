// The page's code holds a number for each message, and a catalogue for each language holds the wordings.
import { join } from "node:path";
import { normalizePath, type Plugin } from "vite";
import { compile, readCatalogue, wordingOf } from "./catalogue";
import { ROOT, scan, type Use } from "./find";

const PAGE = normalizePath(join(ROOT, "web/"));

/** The same for every use of one message. */
const keyOf = ({ context, source }: Use): string => JSON.stringify([context, source]);

export const distinct = (uses: Use[]): Use[] => [...new Map(uses.map((use) => [keyOf(use), use])).values()];

/** Turns each `t("…", values)` into a call of the catalogue that index.html has loaded. */
export function callCatalogue(messages: Use[]): Plugin {
  const numbers = new Map(messages.map((use, number) => [keyOf(use), number]));
  return {
    name: "call-catalogue",
    enforce: "pre",
    transform: {
      filter: { id: /\.tsx?$/, code: /\b(t|msg)\(/ },
      handler(code, path) {
        if (!path.startsWith(PAGE)) return undefined;
        // From the end, so that the earlier places stay where they were.
        const uses = scan(path, code).uses.toSorted((a, b) => b.call.start - a.call.start);
        return uses.reduce((changed, use) => {
          const { start, end, arguments: parts } = use.call;
          const rest = changed.slice(use.values.length > 0 ? parts[1]!.start : end - 1);
          return `${changed.slice(0, start)}MESSAGES[${numbers.get(keyOf(use))}](${rest}`;
        }, code);
      },
    },
  };
}

/** The source of one part of a language's catalogue for the page: those of all the `messages` that `uses` has. */
export function pageCatalogue(language: string, messages: Use[], uses = messages): string {
  const [catalogue, wanted] = [readCatalogue(language), new Set(uses.map(keyOf))];
  const part = [...messages.entries()].filter(([, use]) => wanted.has(keyOf(use)));
  return compile(language, Object.fromEntries(part.map(([number, use]) => [number, wordingOf(catalogue, use)])));
}
