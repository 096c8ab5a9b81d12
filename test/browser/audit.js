import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ownServer } from "../support/fixtures";
import { THEMES, tour } from "../support/tour";
import { englishFinder } from "../support/translate";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. Describing only the violations spares axe naming every element that passes. */
async function findViolations() {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.any[0]?.message}`));
}

async function overflowOn(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  return width > page.viewportSize().width ? ["scrolls sideways"] : [];
}

/** What axe finds on a screen, and whether it scrolls sideways. */
export async function faultsOn(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return [...(await page.evaluate(findViolations)), ...(await overflowOn(page))];
}

/** The faults of every screen. In another `language`, English is one. Axe takes much of the time, and can be left out. */
export async function auditScreens(profile, theme, size, language, { withAxe = true } = {}) {
  const server = await ownServer();
  const page = await profile(server, { firstVisit: true, language, ...size, ...THEMES[theme] });
  const englishOn = language ? englishFinder(language) : () => [];
  const look = withAxe ? faultsOn : overflowOn;
  const findings = [];
  async function audit(screen) {
    for (const fault of [...(await look(page)), ...(await englishOn(page))]) findings.push(`${screen}: ${fault}`);
  }
  await tour(page, server, audit, language);
  return findings;
}
