import type { FunctionComponent } from "preact";
import type { Mode } from "../../../worker/api";
import { isCodeOf, plainCode } from "../../../worker/common/codes";
import { dailyPath, modeOf, slugOf, titleOf } from "../../games/modes";
import { lazyOrRetry } from "../../ui/lazy";
import { ROUTES } from "./routes";

/** What an address under /embed/ shows. */
export type Embedded = {
  title: string;
  /** The game's path. */
  home: string;
  /** The header's links. */
  rules: string;
  stats?: string;
  /** All the screens that it can show. */
  routes: Record<string, FunctionComponent>;
};

const asOnTheSite = (...patterns: string[]): Embedded["routes"] =>
  Object.fromEntries(patterns.map((pattern) => [pattern, ROUTES[pattern]!]));

const IN_EVERY_FRAME = {
  ...asOnTheSite("/rules", "/review/:id"),
  "/settings": lazyOrRetry(() => import("../../screens/settings/in-frame")),
};

const siteDaily = (mode: Mode): Embedded => ({
  title: titleOf(mode),
  home: dailyPath(mode),
  rules: `/rules?mode=${slugOf(mode)}`,
  stats: `/stats?mode=${slugOf(mode)}`,
  routes: { ...IN_EVERY_FRAME, ...asOnTheSite("/", "/daily/:mode/:day?", "/archive", "/leaderboard", "/stats") },
});

const EmbeddedDaily = lazyOrRetry(() => import("../../screens/set-daily/embedded"));

/** Its own screens have a header of their own, with its title. */
const setDaily = (code: string): Embedded => ({
  title: SITE_NAME,
  home: `/s/${code}`,
  rules: `/s/${code}/rules`,
  routes: { "/s/:code/:step?": EmbeddedDaily, "/settings": IN_EVERY_FRAME["/settings"] },
});

export function embeddedAt(name = ""): Embedded | undefined {
  const mode = modeOf(name);
  if (mode) return siteDaily(mode);
  return isCodeOf("set", plainCode(name)) ? setDaily(plainCode(name)) : undefined;
}
