// Runs `npm run bundle`, unless neither the sources nor dist/ have changed since this last did.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./command";

const SOURCES = ["cli", "web", "worker", "package.json", "package-lock.json", "tsconfig.json", "wrangler.toml"];
const PRODUCTS = ["dist"];
const STAMP = join("dist", "bundle.sha256");

const filesAt = (path: string): string[] =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesAt(join(path, name))) : [path];

function fingerprint(paths: string[]): string {
  const hash = createHash("sha256").update(JSON.stringify([process.env.SITE_NAME, process.env.SITE_URL]));
  for (const file of paths.filter(existsSync).flatMap(filesAt).toSorted())
    if (file !== STAMP) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

await runCommand(() => {
  // Taken first, so that an edit made during the build is not recorded as built.
  const sources = fingerprint(SOURCES);
  if (existsSync(STAMP) && readFileSync(STAMP, "utf8") === sources + fingerprint(PRODUCTS)) return;
  execSync("npm run -s bundle", { stdio: "inherit" });
  writeFileSync(STAMP, sources + fingerprint(PRODUCTS));
});
