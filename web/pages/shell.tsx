import type { FunctionComponent, VNode } from "preact";
import { Route, Router } from "preact-iso/router";
import { useRef } from "preact/hooks";
import { useApp } from "../models/app";
import { onDemand } from "../ui/on-demand";
import { Daily } from "./daily";
import { Header } from "./header";
import { NotFound } from "./not-found";

const PAGES: Record<string, FunctionComponent> = {
  "/": Daily,
  "/daily/:mode/:day?": Daily,
  "/free": onDemand(() => import("./free")),
  "/new/:mode": onDemand(() => import("./new-game")),
  "/game/:mode/:id": onDemand(() => import("./free-game")),
  "/challenge": onDemand(() => import("./make-challenge")),
  "/challenge/:mode/:challenge": onDemand(() => import("./challenge")),
  "/review/:id": onDemand(() => import("./review")),
  "/home": onDemand(() => import("./home")),
  "/rules": onDemand(() => import("./rules")),
  "/leaderboard": onDemand(() => import("./leaderboard")),
  "/stats": onDemand(() => import("./stats")),
  "/archive": onDemand(() => import("./archive")),
  "/groups": onDemand(() => import("./groups")),
  "/groups/:id": onDemand(() => import("./group")),
  "/join": onDemand(() => import("./join")),
  "/settings": onDemand(() => import("./settings")),
  "/you": onDemand(() => import("./you")),
  "/recover": onDemand(() => import("./recover")),
  "/credits": onDemand(() => import("./credits")),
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
