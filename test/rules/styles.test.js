import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";

const WEB = join(import.meta.dirname, "../../web");
const read = (file) => readFileSync(join(WEB, file), "utf8");

const sheets = readdirSync(WEB, { recursive: true })
  .filter((file) => file.endsWith(".css") && !file.endsWith("text-face.css"))
  .map((file) => file.replaceAll("\\", "/"));
const later = sheets.filter((file) => file !== "main.css" && !read("main.css").includes(`"./${file}"`));

test.each(later)("%s keeps its rules in a layer, under a class that no other stylesheet has", (file) => {
  const root = `.${basename(file, ".css")}`;
  // The formatter indents by depth.
  const outermost = read(file).match(/^ {0,2}(?!@keyframes)[^\s}/].*/gm);
  expect(outermost).toEqual([expect.stringMatching(/^@layer (parts|screens) \{$/), `  ${root} {`]);
  expect(sheets.filter((other) => new RegExp(`\\${root}(?![\\w-])`).test(read(other)))).toEqual([file]);
});
