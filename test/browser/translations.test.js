import { expect, test } from "vitest";
import { LANGUAGE_CODES, LANGUAGES } from "../../worker/words/languages";
import { PHONE } from "../support/browser";
import { TRANSLATED } from "../support/catalogues";
import { sharedServer } from "../support/fixtures";
import { auditScreens, faultsOn } from "./audit";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const SMALL = { ...PHONE, viewport: { width: 320, height: 568 } };
const OTHERS = TRANSLATED.filter((language) => language !== "en");

// Every catalogue has the same markup, so axe reads only one. German has the longest words.
test.each(OTHERS)(
  "in %s at 320 px, no screen has English or scrolls sideways",
  { timeout: 900_000 },
  async (language) => {
    expect(await auditScreens(profile, "light", SMALL, language, { withAxe: language === "de" })).toEqual([]);
  },
);

const KEYBOARDS = [...new Map(LANGUAGE_CODES.map((code) => [LANGUAGES[code].keyboard, code])).values()];

test.each(KEYBOARDS)("the keys of %s fit every game at 320 px", async (language) => {
  const page = await profile(server, SMALL);
  for (const game of ["tiles", "hangman", "quartet"]) {
    await page.open(`/daily/${game}?language=${language}`);
    expect(await faultsOn(page)).toEqual([]);
  }
});
