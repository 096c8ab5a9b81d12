import type { LanguageCode, Mode } from "../../worker/api";
import { DEFAULT_MODE, modeOf } from "../games/modes";
import { useLocation } from "../platform/router";
import { languageIn } from "../state/language";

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
