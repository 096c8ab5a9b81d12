// Says what is wrong with a data folder, in words that its owner can act on.
const READ_ONLY = "is read-only, or belongs to another user";
const DAMAGED = "is damaged";
const FULL = "is on a full disk";

const CAUSES: Record<string, string> = {
  EACCES: READ_ONLY,
  EPERM: READ_ONLY,
  EROFS: "is on a read-only disk",
  ENOSPC: FULL,
  EEXIST: "is a file, not a folder",
  ENOTDIR: "has a file where a folder should be",
  SQLITE_READONLY: READ_ONLY,
  SQLITE_FULL: FULL,
  SQLITE_NOTADB: DAMAGED,
  SQLITE_CORRUPT: DAMAGED,
  SQLITE_BUSY: "is held open by another program",
};

export function unusable(folder: string, cause: string, remedy = "Put that right"): Error {
  return new Error(`Cannot use the data folder ${folder}: ${cause}. ${remedy}, or choose another folder with --data.`);
}

export function fileFault(folder: string, { code = "", path = folder, message }: NodeJS.ErrnoException): Error {
  if (code === "ELOCKED") return unusable(folder, "another Mystery Word server is using it", "Stop that one");
  return unusable(folder, CAUSES[code] ? `${path === folder ? "it" : path} ${CAUSES[code]}` : message);
}

/** The fault, if any, that SQLite reported in the runtime's output. */
export function storageFault(folder: string, output: string): Error | undefined {
  const code = /SQLITE_[A-Z]+/.exec(output)?.[0];
  if (!code) return undefined;
  const cause = CAUSES[code] ?? "cannot be read";
  const onlyKv = output.includes('"service":"kv"') && !output.includes('"service":"d1"');
  const repair = onlyKv ? "Delete its kv folder, which holds only copies of recent games" : "Restore a backup";
  return unusable(folder, `a database in it ${cause} (${code})`, cause === DAMAGED ? repair : undefined);
}
