import type { KVNamespace } from "@cloudflare/workers-types";
import type { Bindings } from "./bindings";
import type { Database } from "./sql";
import { lexicon } from "../words/bundled";
import type { Edition, Lexicon } from "../words/lexicon";
import { connectOxford, type Oxford } from "./oxford";
import { confirmInstallation, loadKeys } from "./installation";
import type { Keys } from "./keys";

/** Everything outside itself that one request may use. */
export type Services = {
  now: number;
  keys: Keys;
  lexicon: Lexicon;
  oxford: Oxford | undefined;
  kv: KVNamespace;
  database(): Promise<Database>;
  /** The pool that supplies a day's dailies. */
  editionOn(day: string): Promise<Edition>;
  /** Lets work finish after the response has gone. */
  defer(work: Promise<unknown>): void;
};

export async function openServices(env: Bindings, defer: Services["defer"]): Promise<Services> {
  return {
    now: Date.now(),
    keys: await loadKeys(env, lexicon),
    lexicon,
    oxford: connectOxford(env),
    kv: env.GAMES,
    defer,
    async database() {
      await confirmInstallation(env, lexicon);
      return env.DB;
    },
    async editionOn(day) {
      if (lexicon.choices.length === 1) return lexicon.current;
      const { calendar } = await confirmInstallation(env, lexicon);
      const begun = calendar.filter((start) => start.firstDay <= day).map((start) => lexicon.edition(start.id));
      return begun.find((edition) => edition !== undefined) ?? lexicon.current;
    },
  };
}
