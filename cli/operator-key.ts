import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileFault } from "./folder-faults";

/** The desk's key for a server that was given none. It is made once, and only the folder's owner can read it. */
export function keptOperatorKey(folder: string): string {
  const file = join(folder, "operator-key");
  try {
    const kept = existsSync(file) && readFileSync(file, "utf8").trim();
    if (kept) return kept;
    // In groups, for typing on a phone.
    const key = randomBytes(12).toString("hex").match(/.{4}/g)!.join("-");
    // A file that is there already would keep its own mode.
    rmSync(file, { force: true });
    writeFileSync(file, `${key}\n`, { mode: 0o600 });
    return key;
  } catch (error) {
    throw fileFault(folder, error as NodeJS.ErrnoException);
  }
}
