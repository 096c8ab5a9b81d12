import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

/** What `npm run test:full` runs and `npm test` leaves out. */
const FULL = [
  "engines/*.test.js",
  "operator/*.test.js",
  // The page again and again: in each size, theme, language and time zone, and with each request failing.
  "browser/{access,quartet,themes,languages,translations,days,truth,resilience,intent}.test.js",
];

const shared = {
  root: fileURLToPath(new URL(".", import.meta.url)),
  setupFiles: "support/seed.js",
  env: { WRANGLER_SEND_METRICS: "false", CLOUDFLARE_CF_FETCH_ENABLED: "false" },
  // Files share a process, so Miniflare and Playwright load once and idle servers pass from file to file.
  isolate: false,
  // One more than two cores, because tests spend part of their time waiting.
  maxWorkers: 3,
  // Generous, because no test is about speed.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 20_000, interval: 25 } },
};

export default defineConfig({
  test: {
    ...shared,
    globalSetup: "support/find-browser.js",
    projects: [
      { test: { ...shared, name: "quick", exclude: FULL } },
      { test: { ...shared, name: "full", include: FULL, globalSetup: "engines/find-browsers.js" } },
    ],
  },
});
