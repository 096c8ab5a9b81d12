import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

// The headless shell comes first, because it runs the tests on half the CPU time.
const CHROMES = [
  "chromium-headless-shell",
  "chrome-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "chrome.exe",
];

const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

function chosenBy(variable) {
  const path = process.env[variable];
  if (path && !existsSync(path)) throw new Error(`${variable} is ${path}, but there is no such file.`);
  return path || undefined;
}

/** The command that installs Debian packages, if this user can run it. */
const aptInstall = (packages) =>
  process.getuid?.() === 0 && onPath("apt-get") && `apt-get update -qq && apt-get install -y -qq ${packages}`;

function findOrInstall({ name, find, command, advice }) {
  if (!find() && command) {
    console.log(`${name} was not found. Running: ${command}`);
    execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  }
  if (!find()) throw new Error(`These tests need ${name}. ${advice}`);
  return find();
}

export const findBrowser = () =>
  findOrInstall({
    name: "Chrome or Chromium",
    find: () => chosenBy("CHROME_PATH") ?? onPath(...CHROMES) ?? [chromium.executablePath()].find(existsSync),
    command: aptInstall("chromium-headless-shell") || "npx playwright-core install chromium",
    advice: "Install one, or set CHROME_PATH.",
  });

export const findFirefox = () =>
  findOrInstall({
    name: "Firefox",
    find: () => chosenBy("FIREFOX_PATH") ?? onPath("firefox-esr", "firefox"),
    command: aptInstall("firefox-esr"),
    advice: "Install it (on Debian: sudo apt-get install firefox-esr), or set FIREFOX_PATH.",
  });

export const findWebKit = () =>
  findOrInstall({
    name: "WebKitGTK's driver with xvfb-run",
    find() {
      const [driver, xvfbRun] = [onPath("WebKitWebDriver"), onPath("xvfb-run")];
      return driver && xvfbRun && onPath("xauth") && { driver, xvfbRun };
    },
    command: aptInstall("webkit2gtk-driver xvfb xauth"),
    advice: "They run on Linux only. On Debian: sudo apt-get install webkit2gtk-driver xvfb xauth",
  });

export function setup() {
  findBrowser();
}
