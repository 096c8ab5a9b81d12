export type Recent<Value> = {
  get(key: string): Value | undefined;
  /** Returns the value, whether or not there is room to keep it. */
  keep(key: string, value: Value, size: number): Value;
};

/** Keeps the values that were used last, up to a total size. */
export function createRecent<Value>(mostSize: number): Recent<Value> {
  // A Map iterates in the order of insertion, so its first entry is the stalest.
  const entries = new Map<string, { value: Value; size: number }>();
  return {
    get(key) {
      const entry = entries.get(key);
      if (entry && entries.delete(key)) entries.set(key, entry);
      return entry?.value;
    },
    keep(key, value, size) {
      entries.delete(key);
      entries.set(key, { value, size });
      let total = [...entries.values()].reduce((sum, entry) => sum + entry.size, 0);
      for (const [stalest, entry] of entries) {
        if (total <= mostSize) break;
        entries.delete(stalest);
        total -= entry.size;
      }
      return value;
    },
  };
}
