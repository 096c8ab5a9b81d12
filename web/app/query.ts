import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import type { LanguageCode, Mode } from "../../worker/api";
import { DEFAULT_MODE, modeOf } from "../games/modes";
import { languageIn } from "./language";

type Query = {
  query: Record<string, string | undefined>;
  mode: Mode;
  language: LanguageCode;
  /** The mode and language as the API's query takes them. */
  modeQuery: { game: Mode["game"]; evil: "true" | "false"; language: LanguageCode };
  /** Changes the URL in place. An empty value removes its parameter. */
  change(changes: Record<string, string>): void;
};

/** A screen's choices live in its URL, so that they survive a reload and can be linked to. */
export function useQuery(): Query {
  const { path, query, route } = useLocation();
  const mode = modeOf(query.mode) ?? DEFAULT_MODE;
  const language = languageIn(query);
  return {
    query,
    mode,
    language,
    modeQuery: { game: mode.game, evil: `${mode.evil}`, language },
    change: (changes) =>
      route(
        `${path}?${new URLSearchParams(Object.entries({ ...query, ...changes }).filter(([, value]) => value))}`,
        true,
      ),
  };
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
