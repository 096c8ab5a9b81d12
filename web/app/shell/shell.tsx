import type { ComponentChildren, VNode } from "preact";
import { LocationProvider, Route, Router, useLocation } from "preact-iso";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { t } from "../../text/t";
import { mayTakeFocus } from "../../ui/framed";
import { NotFound, Trouble } from "../../ui/trouble";
import { useApp } from "../app";
import { Header } from "./header";
import { Notices } from "./notices";
import { ROUTES } from "./routes";

/** The links that the router follows. The others are files. */
const SCREEN_LINKS = /^(?!\/api\/|\/licences)/;

/** The router decodes a parameter, and the API's client does not encode it, so `..%2Fme` would call another route. */
const ESCAPE = /%(?!20)/;

/** A screen that throws gives way to a message, until the player goes elsewhere. */
function CrashBoundary({ children }: { children: ComponentChildren }): ComponentChildren {
  const [error, reset] = useErrorBoundary((thrown) => console.error(thrown));
  const { url } = useLocation();
  const shownUrl = useRef(url);
  useEffect(() => {
    if (error && url !== shownUrl.current) reset();
    shownUrl.current = url;
  }, [url]);
  if (!error) return children;
  return (
    <Trouble
      title={t("Something went wrong")}
      message={t("This screen could not be shown.")}
      retry={() => location.reload()}
    />
  );
}

export function Screen({ routes }: { routes: typeof ROUTES }): VNode {
  const { generation } = useApp();
  const { path } = useLocation();
  const main = useRef<HTMLElement>(null);
  return (
    <main ref={main} tabIndex={-1}>
      <CrashBoundary>
        {ESCAPE.test(path) ? (
          <NotFound />
        ) : (
          <Router
            key={generation.value}
            onRouteChange={() => mayTakeFocus() && main.current!.focus({ preventScroll: true })}
          >
            {Object.entries(routes).map(([pattern, component]) => (
              <Route path={pattern} component={component} />
            ))}
            <Route default component={NotFound} />
          </Router>
        )}
      </CrashBoundary>
    </main>
  );
}

/** A link to where the player already is must add no step to the history, or Back would seem to do nothing. */
function stayPut(event: MouseEvent): void {
  const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey);
  if (!isPlain || (event.target as Element).closest("a")?.href !== location.href) return;
  event.preventDefault();
  event.stopPropagation();
}

export function Shell(): VNode {
  const { spoken } = useApp();
  useEffect(() => {
    document.addEventListener("click", stayPut);
    return () => document.removeEventListener("click", stayPut);
  }, []);
  return (
    <LocationProvider scope={SCREEN_LINKS}>
      <Header />
      <Notices />
      <Screen routes={ROUTES} />
      <div class="unseen" role="status">
        {spoken}
      </div>
    </LocationProvider>
  );
}
