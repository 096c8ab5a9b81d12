import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratchFolder } from "./server";

const quietly = (cwd, command, args, input) => execFileSync(command, args, { cwd, input, maxBuffer: 2 ** 28 });

/** A shallow clone or a tarball has no earlier release to build. */
export function hasCommit(commit) {
  try {
    execFileSync("git", ["cat-file", "-e", commit], { cwd: ROOT, stdio: "ignore" });
    return true;
  } catch {
    return false;
  }
}

/** The folder of an earlier commit's Worker, built from git with today's packages and kept for next time. */
export function workerAt(commit) {
  const kept = join(ROOT, "node_modules/.cache/releases", commit);
  if (existsSync(kept)) return kept;
  const folder = scratchFolder();
  try {
    quietly(folder, "tar", ["-x"], quietly(ROOT, "git", ["archive", commit]));
    symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
    // The build's last step makes the page, which is not needed.
    const manifest = JSON.parse(readFileSync(join(folder, "package.json")));
    manifest.scripts.build = manifest.scripts.build.replace(/ && [^&]+$/, "");
    writeFileSync(join(folder, "package.json"), JSON.stringify(manifest));
    mkdirSync(join(folder, "dist/web"), { recursive: true });
    quietly(folder, "npx", ["wrangler", "deploy", "--dry-run", "--outdir", "dist/worker"]);
    cpSync(join(folder, "dist/worker"), kept, { recursive: true });
    return kept;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
