import { launch } from "puppeteer-core";
import { findFirefox } from "../support/find-browser";

/** Firefox behind a proxy, with the few actions that the tests need. */
export async function launchFirefox(proxyPort) {
  const browser = await launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      "network.proxy.type": 1,
      "network.proxy.http": "127.0.0.1",
      "network.proxy.http_port": proxyPort,
      "network.proxy.ssl": "127.0.0.1",
      "network.proxy.ssl_port": proxyPort,
      // Otherwise Firefox goes round a proxy that refuses its own services.
      "network.proxy.failover_direct": false,
      "network.proxy.allow_bypass": false,
      // As people have it, though not under automation: a frame's storage is kept apart for each site around it.
      "network.cookie.cookieBehavior": 5,
    },
  });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 800 });
  const shortcut = process.platform === "darwin" ? "Meta" : "Control";
  let place = page;
  return {
    goto: (url) => (place = page).goto(url),
    /** Until the next `goto`, `evaluate` and `click` act inside the page's iframe. */
    enterFrame: async () => void (place = await (await page.$("iframe")).contentFrame()),
    evaluate: (script, ...values) => place.evaluate(script, ...values),
    click: (selector) => place.click(selector),
    press: (key) => page.keyboard.press(key),
    async paste() {
      await page.keyboard.down(shortcut);
      await page.keyboard.press("v");
      await page.keyboard.up(shortcut);
    },
    close: () => browser.close(),
  };
}
