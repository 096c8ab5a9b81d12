import type { FunctionComponent } from "preact";
import { Daily } from "../../screens/daily";
import { lazyOrRetry } from "../../ui/lazy";

/** Each address and its screen. A new one also goes in public/_redirects. */
export const ROUTES: Record<string, FunctionComponent> = {
  "/": Daily,
  "/daily/:mode/:day?": Daily,
  "/archive": lazyOrRetry(() => import("../../screens/archive")),
  "/challenge": lazyOrRetry(() => import("../../screens/challenge/make")),
  "/challenge/:mode/:challenge": lazyOrRetry(() => import("../../screens/challenge/play")),
  "/credits": lazyOrRetry(() => import("../../screens/about/credits")),
  "/dailies/:id?/:view?": lazyOrRetry(() => import("../../screens/daily-maker")),
  "/free": lazyOrRetry(() => import("../../screens/free/set-up")),
  "/game/:mode/:id": lazyOrRetry(() => import("../../screens/free/play")),
  "/groups": lazyOrRetry(() => import("../../screens/groups/list")),
  "/groups/:id": lazyOrRetry(() => import("../../screens/groups/group")),
  "/home": lazyOrRetry(() => import("../../screens/home")),
  "/join": lazyOrRetry(() => import("../../screens/groups/join")),
  "/ladder/:mode": lazyOrRetry(() => import("../../screens/free/ladder-game")),
  "/leaderboard": lazyOrRetry(() => import("../../screens/leaderboard")),
  "/new/:mode": lazyOrRetry(() => import("../../screens/free/new-game")),
  "/operator": lazyOrRetry(() => import("../../screens/desk")),
  "/r/:code?/:view?": lazyOrRetry(() => import("../../screens/rooms")),
  "/recover": lazyOrRetry(() => import("../../screens/you/recover")),
  "/review/:id": lazyOrRetry(() => import("../../screens/review")),
  "/rooms": lazyOrRetry(() => import("../../screens/rooms/set-up")),
  "/rules": lazyOrRetry(() => import("../../screens/about/rules")),
  "/s/:code?/:step?": lazyOrRetry(() => import("../../screens/lesson")),
  "/sets/:id?/:view?": lazyOrRetry(() => import("../../screens/sets")),
  "/settings": lazyOrRetry(() => import("../../screens/settings")),
  "/stats": lazyOrRetry(() => import("../../screens/stats")),
  "/you": lazyOrRetry(() => import("../../screens/you")),
};
