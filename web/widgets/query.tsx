import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useEffect, useState } from "preact/hooks";
import type { Mode } from "../../worker/api";
import { modeOf, MODES, slugOf, titleOf } from "../games/modes";
import { Choice } from "../ui/choice";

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
  const mode = modeOf(query.mode) ?? MODES[0]!;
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

/** `resets` are the parameters that belong to the mode being left. */
export function ModeChoice({ resets }: { resets?: Record<string, ""> }): VNode {
  const { mode, change } = useQuery();
  const options = MODES.map((each) => [slugOf(each), titleOf(each)] as const);
  return (
    <div class="modes">
      <Choice
        legend="Game"
        hideLegend
        options={options}
        value={slugOf(mode)}
        onChange={(slug) => change({ mode: slug, ...resets })}
      />
    </div>
  );
}

/**
 * The part of a link after "#", which browsers never send to a server. It stays in the address, which a chat app's
 * "Open in browser" passes on.
 */
export function useSecret(): string {
  const [secret, setSecret] = useState(location.hash.slice(1));
  useEffect(() => {
    const read = (): void => setSecret(location.hash.slice(1));
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return secret;
}
