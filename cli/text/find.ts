import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync, Visitor, type ESTree } from "vite";

export const ROOT = join(import.meta.dirname, "../..");

/** A call of `t` in the page or `msg` in the Worker. `source` is its English, which is also its id. */
export type Use = {
  path: string;
  source: string;
  /** Tells apart two meanings of the same English. */
  context?: string;
  /** The names of the values that the call gives. */
  values: string[];
  call: ESTree.CallExpression;
};

const MARKERS = ["t", "msg"];
/** Attributes that hold words for a player. */
const SPOKEN = /^(aria-label|alt|placeholder|title|label|legend|lead|hint|action|message|what|copied)$/;

/** The start of a sentence or a title. It finds those that the page keeps in tables, conditions and templates. */
const SENTENCE = /^\p{Lu}\p{Ll}* \p{Ll}/u;

const textOf = (node?: ESTree.Node | null): string | undefined =>
  node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;

function useIn(path: string, call: ESTree.CallExpression): Use {
  const [first, second] = call.arguments;
  const source = textOf(first);
  const properties = second?.type === "ObjectExpression" ? second.properties : [];
  const entries = properties.flatMap((property) =>
    property.type === "Property" && property.key.type === "Identifier"
      ? [[property.key.name, property.value] as const]
      : [],
  );
  if (source === undefined || (second && (entries.length === 0 || entries.length < properties.length)))
    throw new Error(`${path}: a message must be a plain string, with its values written out as an object.`);
  const context = textOf(entries.find(([name]) => name === "context")?.[1]);
  return { path, source, context, values: entries.map(([name]) => name).filter((name) => name !== "context"), call };
}

/** A file's messages, and any words in its markup that bypass the catalogues. */
export function scan(path: string, code: string): { uses: Use[]; bare: string[] } {
  const uses: Use[] = [];
  const texts: (string | undefined)[] = [];
  const noteSentence = (text = ""): void => void (path.startsWith("web/") && SENTENCE.test(text) && texts.push(text));
  new Visitor({
    CallExpression(call) {
      if (call.callee.type === "Identifier" && MARKERS.includes(call.callee.name)) uses.push(useIn(path, call));
    },
    Literal(node) {
      const isMessage = uses.some(({ call }) => call.arguments[0]!.start === node.start);
      if (!isMessage) noteSentence(textOf(node));
    },
    TemplateElement: ({ value }) => noteSentence(value.raw.trimStart()),
    JSXText: ({ value }) => void texts.push(value.trim()),
    JSXAttribute({ name, value }) {
      if (name.type === "JSXIdentifier" && SPOKEN.test(name.name)) texts.push(textOf(value));
    },
  }).visit(parseSync(path, code).program);
  return {
    uses,
    bare: [...new Set(texts)].filter((text) => text !== undefined).filter((text) => /\p{Ll}{2}/u.test(text)),
  };
}

export const scanFolder = (folder: string): ({ path: string } & ReturnType<typeof scan>)[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .toSorted()
    .map((path) => ({ path, ...scan(path, readFileSync(join(ROOT, path), "utf8")) }));

export const usesIn = (...folders: string[]): Use[] => folders.flatMap(scanFolder).flatMap((file) => file.uses);
