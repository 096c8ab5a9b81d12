import { useLocation } from "preact-iso/router";
import type { Mode } from "../../worker/api";
import { DEFAULT_MODE, modeOf } from "../games/modes";

type Query = {
  query: Record<string, string | undefined>;
  mode: Mode;
  /** The mode as the API's query takes it. */
  modeQuery: { game: Mode["game"]; evil: "true" | "false" };
  /** Changes the URL in place. An empty value removes its parameter. */
  change(changes: Record<string, string>): void;
};

/** A screen's choices live in its URL, so that they survive a reload and can be linked to. */
export function useQuery(): Query {
  const { path, query, route } = useLocation();
  const mode = modeOf(query.mode) ?? DEFAULT_MODE;
  return {
    query,
    mode,
    modeQuery: { game: mode.game, evil: `${mode.evil}` },
    change: (changes) =>
      route(
        `${path}?${new URLSearchParams(Object.entries({ ...query, ...changes }).filter(([, value]) => value))}`,
        true,
      ),
  };
}
