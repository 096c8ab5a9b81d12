import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const LISTS = fileURLToPath(new URL("../../worker/words/lists/", import.meta.url));

/** A file's lines, without blanks and comments. */
export const readLines = (path: string): string[] =>
  readFileSync(path, "utf8")
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line !== "" && !line.startsWith("#"));

/** One of the project's own lists, in lower case. */
export const readList = (name: string): string[] => readLines(LISTS + name).map((line) => line.toLowerCase());
