import { onTestFinished } from "vitest";
import { launchBrowser, openProfile } from "../support/browser";

/** Playwright closes it when the process ends. */
let launched;

/** One browser for all files of tests. Each profile lasts for its test, which fails if its page throws or breaks the CSP. */
export function sharedBrowser() {
  return async (server, options) => {
    const browser = await (launched ??= launchBrowser());
    const page = await openProfile(browser, server, options);
    // Chromium starts intercepting a moment after the first `route`, and a request in that moment passes unseen.
    // A route that matches nothing keeps interception on from before the page loads until it closes.
    await page.context().route("**/never-requested", (route) => route.abort());
    const problems = [];
    page.context().on("weberror", (problem) => problems.push(problem.error().stack));
    page
      .context()
      .on("console", (message) => message.text().includes("Content Security Policy") && problems.push(message.text()));
    onTestFinished(async () => {
      await page.context().close();
      if (problems.length > 0) throw new Error(problems.join("\n"));
    });
    return page;
  };
}

/** Holds back matching requests until `release` is called. */
export async function hold(page, pattern) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export function guessesSent(page) {
  const sent = [];
  page.on("request", (request) => request.url().endsWith("/guesses") && sent.push(request.postDataJSON().guess));
  return sent;
}
