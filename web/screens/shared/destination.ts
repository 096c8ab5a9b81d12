// Where some typed or pasted text leads. Only a link's path is kept, so nothing here can lead off the site.
import { CODE_LENGTHS, CODE_SYMBOLS, plainCode, type CodeKind } from "../../../worker/common/codes";
import { isDay } from "../../../worker/common/days";

export type Destination =
  | { kind: "code"; of: CodeKind; code: string; day?: string }
  | { kind: "page"; path: string }
  | { kind: "none"; cause: "empty" | "foreign-link" | "no-code" };

/** A code's link is `/FOLDER/CODE`. */
const CODE_FOLDERS: Record<CodeKind, string> = { set: "s", room: "r" };

const CODE_KINDS = Object.keys(CODE_LENGTHS) as CodeKind[];

/** The links that players pass on. They are known by their shape, since the site may have had another address. */
const SHARED_LINKS = [
  /^\/(join|recover)(\?[^#]*)?#./,
  /^\/challenge\/[a-z]+\/[\w-]+($|[?#])/,
  /^\/daily\/[a-z-]+(\/\d{4}-\d\d-\d\d)?($|[?#])/,
  /^\/\?language=[a-z]{2}$/,
];

/** A host and what follows it, without the punctuation of the sentence around them. */
const LINK = /(?<![\w.-])([\w.-]+(?::\d+)?)(\/(?:[\w.~%/?#=&+:@-]*[\w/=-])?)?/g;

/** A code among other words is whole, or in the two halves in which it is shown. */
const CODE_IN_TEXT = new RegExp(
  `(?<![\\p{L}\\d])(?=([${CODE_SYMBOLS}]{6,7}|[${CODE_SYMBOLS}]{3,4}[ -][${CODE_SYMBOLS}]{3,4})(?![\\p{L}\\d]))`,
  "giu",
);

function asCode(typed: string): Destination | undefined {
  const code = plainCode(typed);
  const of = CODE_KINDS.find((kind) => CODE_LENGTHS[kind] === code.length);
  return of && { kind: "code", of, code };
}

/** The folder whose page a frame shows. The name of each of the site's dailies has a vowel, and no code has. */
const outsideFrame = (folder: string, name = ""): string =>
  folder === "embed" ? (/[aeiou]/i.test(name) ? "daily" : CODE_FOLDERS.set) : folder;

function asLink(address: string, isOurHost: boolean): Destination | undefined {
  // Some apps escape the "#".
  const { pathname, search, hash, searchParams } = new URL(`http://site${address.replace(/^(\/\w+)%23/, "$1#")}`);
  const [, typedFolder = "", ...rest] = pathname.replace(/(?<=.)\/$/, "").split("/");
  const folder = outsideFrame(typedFolder.toLowerCase(), rest[0]);
  const path = ["", folder, ...rest].join("/") + search + hash;

  const of = CODE_KINDS.find((kind) => CODE_FOLDERS[kind] === folder);
  const code = plainCode(rest[0]?.replaceAll("%20", "") ?? "");
  if (of && (code.length === CODE_LENGTHS[of] || (isOurHost && code)))
    return { kind: "code", of, code, ...(isDay(rest[1] ?? "") && { day: rest[1] }) };
  if (SHARED_LINKS.some((shape) => shape.test(path))) return { kind: "page", path };
  if (isOurHost) return path.startsWith("//") ? undefined : { kind: "page", path };
  // Mail and classroom apps wrap a link in one of their own.
  return [...searchParams.values()].flatMap((value) => linksIn(value, undefined))[0];
}

const linksIn = (text: string, ourHost: string | undefined): Destination[] =>
  [...text.matchAll(LINK)].flatMap(([, host = "", address]) => {
    const isOurHost = host.toLowerCase().replace(/\.+$/, "") === ourHost;
    return (address || isOurHost ? asLink(address ?? "/", isOurHost) : undefined) ?? [];
  });

/** A page that a message names only to say where its code or its real link is to be used. */
const isSignpost = (found: Destination): boolean => found.kind === "page" && /^\/(\w|home)?$/.test(found.path);

/** `text` is a code, a link, or a whole message that holds one. */
export function destinationOf(text: string, ourHost: string): Destination {
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
  if (!plain) return { kind: "none", cause: "empty" };
  const links = linksIn(plain, ourHost);
  const prose = plain.replace(/(?<!\S)\S*?\w[./]\w\S*/g, " ");
  return (
    links.find((link) => !isSignpost(link)) ??
    (links.length === 0 && !plain.includes("/") ? asCode(plain) : undefined) ??
    [...prose.matchAll(CODE_IN_TEXT)].flatMap(([, code]) => asCode(code!) ?? [])[0] ??
    links[0] ?? { kind: "none", cause: /:\/\/|\.[a-z]{2,}\//i.test(plain) ? "foreign-link" : "no-code" }
  );
}
