// Builds dist/: the page, the Worker exactly as `wrangler deploy` would upload it, and the command that serves them.
import { execSync } from "node:child_process";
import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { build } from "vite";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { runCommand } from "./command";
import { MANIFEST, type Manifest } from "./runtime";

function writeManifest(): void {
  const options = unstable_getMiniflareWorkerOptions("wrangler.toml").workerOptions;
  const { binding, routerConfig, assetConfig } = options.assets ?? {};
  const attachments = readdirSync("dist/worker").filter((path) => [".bin", ".sql", ".txt"].includes(extname(path)));
  const manifest: Manifest = {
    compatibilityDate: options.compatibilityDate,
    compatibilityFlags: options.compatibilityFlags,
    // By name alone, so that local data stays put if wrangler.toml gains ids.
    kvNamespaces: Object.keys(options.kvNamespaces ?? {}),
    d1Databases: Object.keys(options.d1Databases ?? {}),
    durableObjects: options.durableObjects,
    ratelimits: options.ratelimits,
    assets: { binding, routerConfig, assetConfig },
    modules: [
      { type: "ESModule", path: "index.js" },
      ...attachments.map((path) => ({ type: extname(path) === ".bin" ? ("Data" as const) : ("Text" as const), path })),
    ],
  };
  writeFileSync(join("dist", MANIFEST), JSON.stringify(manifest, null, 2));
}

await runCommand(async () => {
  // On stderr, because `npm pack` prints the tarball's name on stdout for scripts to read.
  console.error("Building Mystery Word…");
  rmSync("dist/worker", { recursive: true, force: true });
  execSync("wrangler deploy --dry-run --outdir dist/worker", {
    env: { ...process.env, WRANGLER_SEND_METRICS: "false", WRANGLER_HIDE_BANNER: "true", WRANGLER_LOG: "error" },
    stdio: ["ignore", process.stderr, process.stderr],
  });
  writeManifest();
  await build({
    configFile: false,
    logLevel: "warn",
    build: { ssr: "cli/serve.ts", outDir: "dist/cli", target: "node20" },
  });
});
