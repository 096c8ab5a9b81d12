// A frame's screens have the site's own addresses, but only in memory. So a reload asks for an address that may be
// framed, and the Back button still belongs to the page around it.
import type { ComponentChildren, VNode } from "preact";
import { LocationProvider } from "preact-iso";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";

type Props = {
  start: string;
  /** Whether the frame shows this path. A link to any other opens a tab. */
  shows(path: string): boolean;
  children: ComponentChildren;
};

export function FrameLocation({ start, shows, children }: Props): VNode {
  /** The latest first. */
  const [visited, setVisited] = useState([start]);

  const route = (url: string, replace = false): void =>
    setVisited((earlier) => (url === earlier[0] ? earlier : [url, ...earlier.slice(replace ? 1 : 0)]));

  useLayoutEffect(() => {
    function follow(event: MouseEvent): void {
      const link = (event.target as Element).closest("a");
      if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
      if (link.target || link.origin !== location.origin || !shows(link.pathname)) link.target = "_blank";
      else {
        event.preventDefault();
        route(link.pathname + link.search);
      }
    }
    addEventListener("click", follow);
    return () => removeEventListener("click", follow);
  }, []);

  const value = useMemo(() => {
    const url = visited[0]!;
    const { pathname, searchParams } = new URL(url, location.origin);
    return {
      url,
      path: pathname,
      query: Object.fromEntries(searchParams),
      wasPush: visited.length > 1,
      route,
      back: () => setVisited((earlier) => (earlier.length > 1 ? earlier.slice(1) : earlier)),
      forward: () => undefined,
    };
  }, [visited]);

  return <LocationProvider.ctx.Provider value={value}>{children}</LocationProvider.ctx.Provider>;
}
