// Redraws the committed pictures from the page's own styles: the icons, the link preview and the README's screenshot.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { addDays } from "../../worker/common/days";
import { challengePath, launchBrowser, openProfile, PHONE } from "./browser";
import { NOON, ROOT, startServer, TODAY } from "./server";

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
const ICON = readFileSync(join(ROOT, "web/public/icon.svg"), "utf8");

/** Draws markup in the middle of a dark canvas, with the first screen's stylesheet. */
async function draw(path, width, height, markup) {
  const page = await openProfile(browser, server, { viewport: { width, height }, bypassCSP: true });
  await page.open();
  const wordmark = await page.locator(".wordmark").innerHTML();
  const canvas = `display:grid;place-content:center;justify-items:center;gap:34px;height:100vh;background:var(--band);color:var(--on-band)`;
  await page
    .locator("body")
    .evaluate((body, html) => (body.innerHTML = html), `<div style="${canvas}">${markup(wordmark)}</div>`);
  await page.screenshot({ path: join(ROOT, path) });
}

const SCREEN = { ...PHONE, deviceScaleFactor: 2, viewport: { width: 375, height: 720 } };

const framed = async (page) =>
  `<img width="375" style="border-radius:20px;outline:2px solid #fff4" src="data:image/png;base64,${(await page.screenshot()).toString("base64")}">`;

async function phone(path, keys, last, options) {
  const page = await openProfile(browser, server, { ...SCREEN, ...options });
  if (options?.language)
    await page.addInitScript((code) => localStorage.setItem("mystery-word:interface", `"${code}"`), options.language);
  await page.open(path);
  await page.keyboard.type(keys);
  await page.sees(last);
  return framed(page);
}

/** The result of a regular's daily, in a group. */
async function ending() {
  const [ada, ben, zoe] = await Promise.all(["Ada", "Ben", "Zoé"].map((name) => server.player().named(name)));
  const { invite } = await ada.ok("POST", "/groups", { name: "Family" });
  await ada.ok("POST", "/recovery/link", {});
  const scores = [4, 3, 5, 4, 2, 4, 3, 6, 4, 5, 3];
  for (const [index, score] of scores.entries()) {
    const day = addDays(TODAY, index - scores.length);
    await server.control({ now: `${day}T12:00:00Z` });
    await ada.win({ game: "tiles", day }, score);
  }
  await server.control({ now: NOON });
  for (const [index, friend] of [ben, zoe].entries()) {
    await friend.ok("POST", "/groups/join", { invite });
    await friend.win({ game: "tiles", day: TODAY }, 4 + index);
  }
  const page = await openProfile(browser, server, SCREEN);
  await page.become(ada);
  await page.open();
  for (const word of ["crane", "moist", await page.answer()]) await page.enter(word);
  for (const text of ["12-day streak", "3 of 3 finished"]) await page.sees(text);
  return framed(page);
}

const tile = (letter, index) =>
  `<span class="tile" data-mark="${["correct", "present", "absent", "correct", "present"][index]}">${letter}</span>`;

for (const size of [192, 512])
  await draw(
    `web/public/icon-${size}.png`,
    size,
    size,
    () => `<div style="display:grid;width:${0.62 * size}px">${ICON}</div>`,
  );
await draw(
  "web/public/preview.png",
  1200,
  630,
  (
    wordmark,
  ) => `<div class="wordmark" style="max-width:none;overflow:visible;height:auto;font:112px/1 var(--display)">${wordmark}</div>
    <div class="row" style="--cell:140px">${[..."clues"].map(tile).join("")}</div>
    <p style="font-size:36px">New word puzzles every day. Some of them fight back.</p>`,
);
const phones = [
  await phone(await challengePath(server, "tiles", "story"), "crane\nmoist\nsport\nsto", "3 tries left"),
  await ending(),
  await phone("/daily/quartet", "crane\nmoist\nbuild\n", "6 tries left"),
  await phone(await challengePath(server, "hangman", "mariposa", "es"), "aeiont", "5 misses left", {
    language: "es",
  }),
  await phone("/daily/evil-tiles", "crane\nmoist\nbuild\n", "3 tries left", { colorScheme: "dark" }),
];
await draw("docs/screenshot.png", 2048, 776, () => `<div style="display:flex;gap:28px">${phones.join("")}</div>`);
await Promise.all([browser.close(), server.stop()]);
