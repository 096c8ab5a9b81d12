import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { TRANSLATED } from "../support/catalogues";
import { sharedServer } from "../support/fixtures";
import { auditScreens, faultsOn } from "./audit";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1 };
const OTHERS = TRANSLATED.filter((language) => language !== "en");

test.each(OTHERS)(
  "in %s at 320 px, no screen has English, scrolls sideways or fails axe",
  { timeout: 400_000 },
  async (language) => {
    expect(await auditScreens(profile, "light", SMALL, language)).toEqual([]);
  },
);

test.each(OTHERS)("the keys of %s fit every game at 320 px", async (language) => {
  const page = await profile(server, { ...SMALL, firstVisit: true, locale: language, language });
  await page.open();
  await page.button("Skip").click();
  for (const game of ["tiles", "hangman", "quartet"]) {
    await page.open(`/daily/${game}`);
    expect(await faultsOn(page)).toEqual([]);
  }
});
