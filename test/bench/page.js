import { cpSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "vite";
import { LANGUAGE_CODES } from "../../worker/words/languages";
import { launchBrowser, openProfile, PHONE } from "../support/browser";
import { ROOT, scratchFolder, startServer } from "../support/server";
import { range } from "../support/words";
import { heading, median, row, sum, times } from "./report";

/** Lighthouse's slow 4G and mid-range phone. */
const LINK = { offline: false, latency: 150, downloadThroughput: 1_600_000 / 8, uploadThroughput: 750_000 / 8 };
const CPU_SLOWDOWN = 4;

/** Its board is one tile, with a border so that there is something to paint. */
const EMPTY_PAGE = `import { h, render } from "preact";
const show = (letter) => render(h("span", { class: "tile", style: "border: solid" }, letter), document.body);
addEventListener("keydown", (event) => show(event.key));
show("");`;

/** The same Worker with an empty Preact page as its assets. */
async function emptyDist(folder) {
  mkdirSync(join(folder, "source"));
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  writeFileSync(
    join(folder, "source/index.html"),
    '<!doctype html><script type="module" src="./main.js"></script><body></body>',
  );
  writeFileSync(join(folder, "source/main.js"), EMPTY_PAGE);
  await build({
    root: join(folder, "source"),
    configFile: false,
    logLevel: "warn",
    build: { outDir: "../web", emptyOutDir: true },
  });
  cpSync(join(ROOT, "dist/worker"), join(folder, "worker"), { recursive: true });
  return folder;
}

/** Runs in the page: presses a key until a tile shows it, and adds up layout shifts. */
function watch() {
  window.shift = 0;
  new PerformanceObserver((list) => list.getEntries().forEach((entry) => (window.shift += entry.value))).observe({
    type: "layout-shift",
    buffered: true,
  });
  const timer = setInterval(() => {
    if (document.querySelector(".tile")?.textContent) {
      clearInterval(timer);
      requestAnimationFrame(() => (window.typedAt = performance.now()));
    } else document.body?.dispatchEvent(new KeyboardEvent("keydown", { key: "a", bubbles: true }));
  }, 5);
}

async function throttledVisit(browser, server, options) {
  const page = await openProfile(browser, server, {
    ...PHONE,
    deviceScaleFactor: 2,
    now: null,
    reducedMotion: "no-preference",
    ...options,
  });
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
  await session.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const requests = [];
  page.on("request", (request) => requests.push(new URL(request.url())));
  await page.addInitScript(watch);
  await page.goto("/", { waitUntil: "networkidle" });
  const measured = await page.evaluate(() => ({ typedAt: window.typedAt, shift: window.shift }));
  await page.context().close();
  return { ...measured, requests };
}

/** The files of a visit, and their gzipped size. */
export function firstLoadOf(requests) {
  // A headless browser does not ask for the icon or the manifest, but a real one does.
  const paths = new Set([
    ...requests.map((url) => url.pathname.replace(/^\/$/, "/index.html")),
    "/icon.svg",
    "/manifest.webmanifest",
  ]);
  const files = [...paths].filter((path) => !path.startsWith("/api/"));
  const kilobytes = sum(files.map((path) => gzipSync(readFileSync(join(ROOT, "dist/web", path))).length)) / 1000;
  return { files, kilobytes };
}

export default async function firstLoad() {
  heading("The page");
  const folder = await emptyDist(scratchFolder());
  const [browser, ours, empty] = await Promise.all([
    launchBrowser(),
    startServer({ now: null }),
    startServer({ dist: folder }),
  ]);
  try {
    const firsts = [];
    for (const locale of LANGUAGE_CODES) {
      const visit = await throttledVisit(browser, ours, { firstVisit: true, locale });
      firsts.push({ locale, ...visit, ...firstLoadOf(visit.requests) });
    }
    const [largest] = firsts.toSorted((a, b) => b.kilobytes - a.kilobytes);
    row(
      `All ${largest.files.length} files that a first visit to \`/\` loads, gzipped, in the largest language`,
      `${largest.kilobytes.toFixed(2)} KB (${largest.locale})`,
    );
    const foreign = firsts.flatMap(({ requests }) => requests).filter((url) => url.origin !== ours.url).length;
    row("Requests to other sites", foreign, "", 0, foreign === 0);

    const visits = [];
    for (const _ of range(1, 11))
      visits.push([await throttledVisit(browser, ours), await throttledVisit(browser, empty)]);
    const shift = Math.max(...[...firsts, ...visits.map(([visit]) => visit)].map((visit) => visit.shift));
    row("Layout shift while loading and typing", shift, "", 0, shift === 0);
    const [time, baseline] = [0, 1].map((side) => median(visits.map((pair) => pair[side].typedAt)));
    row(
      "Time to the first letter, throttled, beside an empty Preact page",
      `${time.toFixed(0)} ms (${times(time / baseline)})`,
      `${baseline.toFixed(0)} ms`,
    );
  } finally {
    await Promise.all([browser.close(), ours.stop(), empty.stop()]);
    rmSync(folder, { recursive: true });
  }
}
