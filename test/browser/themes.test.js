import { expect, test } from "vitest";
import { DESKTOP, PHONE } from "../support/browser";
import { auditScreens } from "./audit";
import { sharedBrowser } from "./fixtures";

const profile = sharedBrowser();

test.each([
  ["dark", DESKTOP],
  ["contrast", { ...PHONE }],
])(
  "axe finds nothing on any screen in the %s theme, and none scrolls sideways",
  { timeout: 900_000 },
  async (theme, size) => {
    expect(await auditScreens(profile, theme, size)).toEqual([]);
  },
);
