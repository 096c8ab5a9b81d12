import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Daily } from "../../screens/daily";
import { codeOnDemand as onDemand, type Code } from "../../ui/on-demand";
import { NotFound } from "../../ui/trouble";
import { useApp } from "../app";
import { match, RouteContext, useLocation } from "../router";
import { Header } from "./header";

const PAGES: Record<string, Code<FunctionComponent>> = {
  "/": () => ({ value: Daily }),
  "/daily/:mode/:day?": () => ({ value: Daily }),
  "/new/:mode": onDemand(() => import("../../screens/free/new-game")),
  "/ladder/:mode": onDemand(() => import("../../screens/free/ladder-game")),
  "/game/:mode/:id": onDemand(() => import("../../screens/free/play")),
  "/challenge/:mode/:challenge": onDemand(() => import("../../screens/challenge/play")),
  "/s/:code?/:step?": onDemand(() => import("../../screens/lesson")),
  "/sets/:id?/:view?": onDemand(() => import("../../screens/sets")),
  "/review/:id": onDemand(() => import("../../screens/review")),
  "/operator": onDemand(() => import("../../screens/desk")),
  "/:page/:id?": onDemand(() => import("../../screens")),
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
