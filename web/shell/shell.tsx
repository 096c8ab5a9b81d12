import type { FunctionComponent, VNode } from "preact";
import { Route, Router } from "preact-iso/router";
import { useRef } from "preact/hooks";
import { Daily } from "../pages/daily";
import { NotFound } from "../pages/not-found";
import { useApp } from "../state/app";
import { onDemand } from "../ui/on-demand";
import { Header } from "./header";

const PAGES: Record<string, FunctionComponent> = {
  "/": Daily,
  "/daily/:mode/:day?": Daily,
  "/free": onDemand(() => import("../pages/free")),
  "/new/:mode": onDemand(() => import("../pages/new-game")),
  "/game/:mode/:id": onDemand(() => import("../pages/free-game")),
  "/challenge": onDemand(() => import("../pages/make-challenge")),
  "/challenge/:mode/:challenge": onDemand(() => import("../pages/challenge")),
  "/review/:id": onDemand(() => import("../pages/review")),
  "/home": onDemand(() => import("../pages/home")),
  "/rules": onDemand(() => import("../pages/rules")),
  "/leaderboard": onDemand(() => import("../pages/leaderboard")),
  "/stats": onDemand(() => import("../pages/stats")),
  "/archive": onDemand(() => import("../pages/archive")),
  "/groups": onDemand(() => import("../pages/groups")),
  "/groups/:id": onDemand(() => import("../pages/group")),
  "/join": onDemand(() => import("../pages/join")),
  "/settings": onDemand(() => import("../pages/settings")),
  "/you": onDemand(() => import("../pages/you")),
  "/recover": onDemand(() => import("../pages/recover")),
  "/credits": onDemand(() => import("../pages/credits")),
};

export function Shell(): VNode {
  const { spoken, generation } = useApp();
  const main = useRef<HTMLElement>(null);
  return (
    <>
      <Header />
      <main ref={main} tabIndex={-1}>
        <Router key={generation.value} onRouteChange={() => main.current!.focus({ preventScroll: true })}>
          {[
            ...Object.entries(PAGES).map(([path, page]) => <Route key={path} path={path} component={page} />),
            <Route key="" default component={NotFound} />,
          ]}
        </Router>
      </main>
      <div class="unseen" role="status">
        {spoken}
      </div>
    </>
  );
}
