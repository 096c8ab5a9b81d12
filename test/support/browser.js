import { chromium } from "playwright-core";
import { findBrowser } from "./find-browser";
import { NOON } from "./server";
import { translator } from "./translate";

export const PHONE = { viewport: { width: 390, height: 750 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

/** `classroom.test` and `club.test` are loopback under other names, so the browser treats them as insecure addresses. */
export const launchBrowser = () =>
  chromium.launch({
    executablePath: findBrowser(),
    args: ["--host-resolver-rules=MAP classroom.test 127.0.0.1, MAP club.test 127.0.0.1", "--no-proxy-server"],
  });

/**
 * A browser profile. Its date is the server's usual one, and it is past the welcome unless `firstVisit` is set.
 * Its helpers are given English, and look for it in `language`.
 */
export async function openProfile(browser, server, { now = NOON, firstVisit = false, language, ...options } = {}) {
  const context = await browser.newContext({
    baseURL: server.url,
    timezoneId: "UTC",
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    ...DESKTOP,
    ...options,
  });
  context.setDefaultTimeout(20_000);
  if (now) await context.clock.setFixedTime(now);
  if (!firstVisit)
    await context.addInitScript(
      () => location.protocol === "about:" || localStorage.setItem("mystery-word:welcomed", "true"),
    );
  const page = await context.newPage();
  return Object.assign(page, helpersFor(page, server, language && translator(language)));
}

export function helpersFor(page, server, translate = (text) => text) {
  const helpers = {
    button: (name) => page.getByRole("button", { name: translate(name, true), exact: true }),
    link: (name) => page.getByRole("link", { name: translate(name, true), exact: true }),
    field: (label) => page.getByLabel(translate(label, true)),
    sees: (text) => page.getByText(translate(text)).first().waitFor(),
    /** Opens a game and waits for its first reply. */
    async open(path = "/") {
      await page.goto(path);
      await helpers.ready();
    },
    ready: () => page.locator(".status b", { hasNotText: translate("Opening") }).waitFor(),
    async enter(word) {
      await page.keyboard.type(word);
      await page.keyboard.press("Enter");
    },
    /** The board's rows that have letters. */
    rows: async () => (await page.locator(".stage .row").allTextContents()).filter(Boolean),
    standing: () => page.locator(".status b").textContent(),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    latestSave: () => page.evaluate(() => JSON.parse(localStorage.getItem("mystery-word:games"))[0]),
    answer: async () => (await helpers.answers())[0],
    async answers() {
      await page.waitForFunction(() => localStorage.getItem("mystery-word:games"));
      return server.answersOf(await helpers.latestSave());
    },
    /** An API client for the same player. */
    async asPlayer() {
      const [cookie] = await page.context().cookies();
      return server.player(`${cookie.name}=${cookie.value}`);
    },
    async become(player) {
      const [name, value] = player.cookie.split("=");
      await page.context().addCookies([{ name, value, url: server.url }]);
    },
  };
  return helpers;
}

export async function challengePath(server, game, word, language) {
  return `/challenge/${game}/${(await server.player().ok("POST", "/challenges", { game, word, language })).challenge}`;
}

/** The rows that a Quartet game shares, worked out from its turns. */
export function quartetSummary({ turns }) {
  const square = (marks) => ["-", "Y", "Y", "Y", "Y", "G"][marks.filter((mark) => mark === "correct").length];
  return [0, 1, 2, 3].map((place) => turns.map(({ boards }) => (boards[place] ? square(boards[place]) : "")).join(""));
}
