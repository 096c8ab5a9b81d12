import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Daily } from "../pages/daily";
import { NotFound } from "../pages/not-found";
import { match, RouteContext, useLocation } from "../platform/router";
import { useApp } from "../state/app";
import { codeOnDemand as onDemand, type Code } from "../ui/on-demand";
import { Header } from "./header";

const PAGES: Record<string, Code<FunctionComponent>> = {
  "/": () => ({ value: Daily }),
  "/daily/:mode/:day?": () => ({ value: Daily }),
  "/new/:mode": onDemand(() => import("../pages/new-game")),
  "/ladder/:mode": onDemand(() => import("../pages/ladder-game")),
  "/game/:mode/:id": onDemand(() => import("../pages/free-game")),
  "/challenge/:mode/:challenge": onDemand(() => import("../pages/challenge")),
  "/s/:code?/:step?": onDemand(() => import("../pages/lesson")),
  "/sets/:id?/:view?": onDemand(() => import("../pages/sets")),
  "/review/:id": onDemand(() => import("../pages/review")),
  "/operator": onDemand(() => import("../pages/operator")),
  "/:page/:id?": onDemand(() => import("../pages")),
};

const Spoken = (): VNode => (
  <div class="unseen" role="status">
    {useApp().spoken.value}
  </div>
);

export function Shell(): VNode {
  const { generation } = useApp();
  const { path, query, wasPush } = useLocation();
  const main = useRef<HTMLElement>(null);
  const pattern = Object.keys(PAGES).find((each) => match(each, path));
  const { value, Failure } = pattern ? PAGES[pattern]!() : { value: NotFound };
  const Page = value ?? Failure;
  // A screen stays until the next one's code has come.
  const shown = useRef<{ path: string; screen?: VNode }>({ path });
  const previousPath = shown.current.path;
  if (Page) {
    const screen = (
      <RouteContext.Provider key={generation.value} value={{ params: match(pattern ?? "", path) ?? {}, query }}>
        <Page />
      </RouteContext.Provider>
    );
    shown.current = { path, screen };
  }

  useLayoutEffect(() => {
    if (shown.current.path === previousPath) return;
    if (wasPush) scrollTo(0, 0);
    main.current!.focus({ preventScroll: true });
  });

  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        {shown.current.screen}
      </main>
      <Spoken />
    </>
  );
}
