import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { MiniflareOptions, WorkerOptions } from "miniflare";

type Module = { type: "ESModule" | "Data" | "Text"; path: string };

/** What `bundle.ts` took from wrangler.toml, so that an installed copy runs without Wrangler. Paths are relative. */
export type Manifest = Pick<
  WorkerOptions,
  "compatibilityDate" | "compatibilityFlags" | "kvNamespaces" | "d1Databases" | "durableObjects" | "ratelimits"
> & {
  assets: Omit<NonNullable<WorkerOptions["assets"]>, "directory">;
  /** The entry comes first. */
  modules: Module[];
};

export const MANIFEST = "worker/manifest.json";

/** Miniflare's options for the bundle in a `dist` folder. */
export function runtimeOptions(dist: string): MiniflareOptions & { modules: Module[] } {
  const manifest: Manifest = JSON.parse(readFileSync(join(dist, MANIFEST), "utf8"));
  const modulesRoot = join(dist, "worker");
  return {
    ...manifest,
    name: "mystery-word",
    modulesRoot,
    modules: manifest.modules.map(({ type, path }) => ({ type, path: join(modulesRoot, path) })),
    assets: { ...manifest.assets, directory: join(dist, "web") },
    cf: false,
  };
}
