import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome", "chrome.exe"];

const onPath = (names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

const installed = () => onPath(NAMES) ?? [chromium.executablePath()].find(existsSync);

/** The path of a Chrome or Chromium, which is installed if there is none. */
export function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen && !existsSync(chosen)) throw new Error(`CHROME_PATH is ${chosen}, but there is no such file.`);
  if (chosen || installed()) return chosen || installed();

  const useDebian = process.getuid?.() === 0 && onPath(["apt-get"]);
  const command = useDebian
    ? "apt-get update -qq && apt-get install -y -qq chromium"
    : "npx playwright-core install chromium";
  console.log(`No Chrome or Chromium was found. Running: ${command}`);
  execSync(command, { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } });
  if (!installed()) throw new Error("The browser tests need Chrome or Chromium. Install one, or set CHROME_PATH.");
  return installed();
}

export function setup() {
  findBrowser();
}
