import * as v from "valibot";
import { log } from "../db/faults";
import type { Definition } from "../engine/words/lexicon";
import type { Bindings } from "./bindings";

const BASE_URL = "https://od-api.oxforddictionaries.com/api/v2";
const GUESS_TIMEOUT_MS = 2500;
/** Shorter than the page's closing animation, so the end of a game does not wait on it. */
const DEFINITION_TIMEOUT_MS = 700;
const SENSES = 2;

/** Nothing that Oxford returns is stored or cached: its terms forbid it. */
export type Oxford = {
  /** Undefined when the dictionary could not be asked. */
  isWord(word: string): Promise<boolean | undefined>;
  /** Empty when it has no definition or could not be asked. */
  define(word: string): Promise<Definition[]>;
};

const listOf = <Item extends v.GenericSchema>(item: Item) => v.fallback(v.array(item), []);

const Sense = v.object({ definitions: listOf(v.string()) });
const LexicalEntry = v.object({
  lexicalCategory: v.fallback(v.object({ id: v.string() }), { id: "" }),
  entries: listOf(v.object({ senses: listOf(Sense) })),
});
const Reply = v.object({ results: v.nullish(v.array(v.object({ lexicalEntries: listOf(LexicalEntry) }))) });

export function connectOxford({ OXFORD_APP_ID, OXFORD_APP_KEY, OXFORD_BASE_URL }: Bindings): Oxford | undefined {
  if (!OXFORD_APP_ID || !OXFORD_APP_KEY) return undefined;
  const base = (OXFORD_BASE_URL?.trim() || BASE_URL).replace(/\/+$/, "");
  const headers = { app_id: OXFORD_APP_ID, app_key: OXFORD_APP_KEY };

  async function ask(word: string, timeout: number): Promise<v.InferOutput<typeof Reply> | undefined> {
    try {
      // A redirect would carry the keys to another host.
      const response = await fetch(`${base}/words/en-gb?q=${encodeURIComponent(word)}`, {
        headers,
        redirect: "manual",
        signal: AbortSignal.timeout(timeout),
      });
      if (response.ok) return v.parse(Reply, await response.json());
      await response.body?.cancel();
      const beyondSandbox = base.includes("sandbox") && !word.startsWith("a");
      if (response.status === 404 && !beyondSandbox) return { results: [] };
      log("oxford_failed", { status: response.status });
    } catch (error) {
      log("oxford_failed", { cause: (error as Error).name });
    }
    return undefined;
  }

  return {
    async isWord(word) {
      const reply = await ask(word, GUESS_TIMEOUT_MS);
      return reply && reply.results?.length !== 0;
    },
    async define(word) {
      const reply = await ask(word, DEFINITION_TIMEOUT_MS);
      return (reply?.results ?? [])
        .flatMap((result) => result.lexicalEntries)
        .flatMap(({ lexicalCategory, entries }) =>
          entries
            .flatMap((entry) => entry.senses)
            .flatMap((sense) => sense.definitions.map((text) => ({ partOfSpeech: lexicalCategory.id, text }))),
        )
        .slice(0, SENSES);
    },
  };
}
