import { useLayoutEffect } from "preact/hooks";

/** Names the screen, and dresses the whole page for evil mode or not. */
export function useTitle(title: string, evil = false): void {
  useLayoutEffect(() => {
    document.title = `${title} · ${SITE_NAME}`;
    document.documentElement.classList.toggle("evil", evil);
  }, [title, evil]);
}
