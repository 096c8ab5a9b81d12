import { useLocation } from "preact-iso";
import { useLayoutEffect } from "preact/hooks";

/** Takes this address's place in the history. */
export function Redirect({ to }: { to: string }): null {
  const { route } = useLocation();
  useLayoutEffect(() => route(to, true), [to]);
  return null;
}
