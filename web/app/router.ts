import { computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";

type Fields = Record<string, string>;

export type Location = {
  path: string;
  query: Fields;
  /** Whether this screen was reached from another of the page's, so that Back stays in the page. */
  wasPush: boolean;
  route(url: string, replace?: boolean): void;
};

const address = signal(location.href);
let wasPush = false;

function route(url: string, replace = false): void {
  history[replace ? "replaceState" : "pushState"](null, "", url);
  wasPush = !replace;
  address.value = location.href;
}

const current = computed((): Location => {
  const { pathname, searchParams } = new URL(address.value);
  return { path: pathname.replace(/(.)\/+$/, "$1"), query: Object.fromEntries(searchParams), wasPush, route };
});

export const useLocation = (): Location => current.value;

/** Opens the page's own links, and steps through its history, without loading it again. */
export function followLinks(): void {
  addEventListener("popstate", () => {
    wasPush = false;
    address.value = location.href;
  });
  addEventListener("click", (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const isPlain = !(event.ctrlKey || event.metaKey || event.altKey || event.shiftKey || event.button);
    if (!isPlain || link?.origin !== origin || link.target || link.download) return;
    if (/^\/(api\/|licences)/.test(link.pathname)) return;
    event.preventDefault();
    // A link to where the player already is must add no step to the history, or Back would seem to do nothing.
    if (link.href !== location.href) route(link.href);
  });
}

/** The parameters of a pattern such as `/daily/:mode/:day?`, if the path fits it. */
export function match(pattern: string, path: string): Fields | undefined {
  const found = new RegExp(`^${pattern.replace(/\/:(\w+)/g, "(?:/(?<$1>[^/]+))")}$`).exec(path);
  return found ? { ...found.groups } : undefined;
}

/** The address of the screen on show, which stays while the next one's code is fetched. */
export type Route = { params: Fields; query: Fields };

export const RouteContext = createContext<Route>(undefined as never);

export const useRoute = (): Route => useContext(RouteContext);
