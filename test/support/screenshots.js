// Usage: npm run screenshots -- FOLDER [phone|desktop|narrow|small|side] [light|dark|contrast] [LANGUAGE]
import { join } from "node:path";
import { DESKTOP, launchBrowser, openProfile, PHONE } from "./browser";
import { startServer } from "./server";
import { THEMES, tour } from "./tour";

const SIZES = {
  phone: PHONE,
  desktop: DESKTOP,
  narrow: { ...PHONE, viewport: { width: 360, height: 640 } },
  small: { ...PHONE, viewport: { width: 320, height: 568 } },
  side: { ...PHONE, viewport: { width: 667, height: 340 } },
};
const [folder, size = "phone", theme = "light", language] = process.argv.slice(2);

const [browser, server] = await Promise.all([launchBrowser(), startServer()]);
try {
  const page = await openProfile(browser, server, {
    firstVisit: true,
    language,
    deviceScaleFactor: size === "desktop" ? 1 : 2,
    ...SIZES[size],
    ...THEMES[theme],
  });
  let count = 0;
  await tour(
    page,
    server,
    (name) =>
      page.screenshot({
        path: join(folder, `${size}-${theme}-${String(++count).padStart(2, "0")}-${name}.png`),
        fullPage: true,
      }),
    language,
  );
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
