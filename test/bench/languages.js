import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { RULES } from "../../worker/engine/games";
import { seededRandom } from "../../worker/engine/search/random";
import { LANGUAGE_CODES } from "../../worker/words/languages";
import { anyFittingWord, commonLetter, playOut } from "../support/bots";
import { launchBrowser, openProfile } from "../support/browser";
import { ROOT, scratchFolder, startServer } from "../support/server";
import { opening, range } from "../support/words";
import { isolateMegabytes } from "./isolate";
import { firstLoadOf } from "./page";
import { heading, mean, row, sum, timeOnce, times } from "./report";
import { baseline, ours } from "./strength";

const SOURCES = ["cli", "web", "worker", "package.json", "package-lock.json", "tsconfig.json", "wrangler.toml"];

function measureUpload() {
  const folder = join(ROOT, "dist/worker");
  const modules = readdirSync(folder).filter((name) => !/\.(map|md|json)$/.test(name));
  const megabytes = sum(modules.map((name) => gzipSync(readFileSync(join(folder, name))).length)) / 1e6;
  row("The Worker's upload, gzipped", `${megabytes.toFixed(2)} MB`, "", "under 3 MB", megabytes < 3);
}

async function measureIsolate() {
  const megabytes = Math.max(...(await isolateMegabytes()));
  row(
    "An isolate that plays every language, at most",
    `${megabytes.toFixed(0)} MB`,
    "",
    "under 128 MB",
    megabytes < 128,
  );
}

const amongThree = (random) => commonLetter(3, random);

function measureStrength(language) {
  for (const [game, what, lengths, games, player] of [
    ["tiles", "guesses of a player who picks any word that fits", [5], 400, anyFittingWord],
    ["hangman", "misses at 4 to 12 letters, picking among the three commonest", range(4, 12), 40, amongThree],
    ["hangman", "misses at 7 and 8 letters, picking likewise", [7, 8], 200, amongThree],
  ]) {
    const rules = RULES[game];
    const score = (opponent, length, seed) =>
      rules.spent(
        playOut(rules, opening(length, { language }), player(seededRandom(seed, `${length}`)), opponent(game, seed)).at(
          -1,
        ),
      );
    const [forced, plain] = [ours, baseline].map((opponent) =>
      mean(lengths.flatMap((length) => range(1, games).map((seed) => score(opponent, length, seed)))),
    );
    row(`${language}: mean ${what}`, `${forced.toFixed(2)} (${times(forced / plain)})`, plain.toFixed(2));
  }
}

async function measureFirstLoads() {
  const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
  try {
    for (const locale of LANGUAGE_CODES) {
      const page = await openProfile(browser, server, { firstVisit: true, locale });
      const requests = [];
      page.on("request", (request) => requests.push(new URL(request.url())));
      await page.goto("/", { waitUntil: "networkidle" });
      const { kilobytes } = firstLoadOf(requests);
      row(`${locale}: a first visit to \`/\`, gzipped`, `${kilobytes.toFixed(1)} KB`);
    }
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}

function measureBuild() {
  const cwd = scratchFolder();
  try {
    for (const name of SOURCES) cpSync(join(ROOT, name), join(cwd, name), { recursive: true });
    symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"), "junction");
    const seconds = () =>
      `${(timeOnce(() => execSync("npm run -s bundle", { cwd, stdio: "ignore" })) / 1000).toFixed(0)} s`;
    row("A first build, beside one that reuses the packs", seconds(), seconds());
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

export default async function languages() {
  heading("Languages");
  measureUpload();
  await measureIsolate();
  LANGUAGE_CODES.forEach(measureStrength);
  await measureFirstLoads();
  measureBuild();
}
