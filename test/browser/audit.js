import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { ownServer } from "../support/fixtures";
import { THEMES, tour } from "../support/tour";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** Runs in the page. Describing only the violations spares axe naming every element that passes. */
async function findViolations() {
  const options = { resultTypes: ["violations"], rules: { "target-size": { enabled: true } } };
  const { violations } = await window.axe.run(options);
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.any[0]?.message}`));
}

/** What axe finds on every screen, and the screens that scroll sideways. */
export async function auditScreens(profile, theme, size) {
  const server = await ownServer();
  const page = await profile(server, { firstVisit: true, ...size, ...THEMES[theme] });
  const findings = [];
  await tour(page, server, async (screen) => {
    if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
    for (const violation of await page.evaluate(findViolations)) findings.push(`${screen}: ${violation}`);
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > size.viewport.width)
      findings.push(`${screen}: scrolls sideways`);
  });
  return findings;
}
