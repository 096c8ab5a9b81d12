import type { KVNamespace } from "@cloudflare/workers-types";
import { Failure } from "../common/failure";
import { msg } from "../common/message";
import { type Database } from "../db/sql";
import { ANSWERS_ONLY, type Lexicon } from "../engine/words/lexicon";
import type { Keys } from "../keys/keys";
import type { LanguageCode } from "../words/languages";
import type { Bindings } from "./bindings";
import { calendarOf, confirmInstallation, loadKeyring, type Installation } from "./installation";
import { connectOxford, type Oxford } from "./oxford";
import { lexiconOf } from "./packs";

/** Everything outside itself that one request may use. A language that is left out is the default one. */
export type Services = {
  now: number;
  /** For all that is new. What exists already stays with the key that made it. */
  newestKeys: Keys;
  keysNamed(id: string): Promise<Keys | undefined>;
  /** Those that deal and sign a game. */
  keysOf(record: { keyId: string }): Promise<Keys>;
  /** As it stands for dailies up to `day`. */
  installation(day?: string): Promise<Installation>;
  /** With a `length`, it has every answer, but perhaps no other words than those of that length. */
  lexicon(language?: LanguageCode, length?: number): Promise<Lexicon>;
  oxford(language?: LanguageCode): Oxford | undefined;
  kv: KVNamespace;
  rooms: Bindings["ROOMS"];
  database(): Promise<Database>;
  /** The pool that supplies a day's dailies, and the day from which its rounds count if that is not puzzle 1. */
  editionOn(day: string, language?: LanguageCode): Promise<{ edition: string; origin?: string }>;
  /** Lets work finish after the response has gone. */
  defer(work: Promise<unknown>): void;
};

export async function openServices(env: Bindings, defer: Services["defer"]): Promise<Services> {
  const keyring = await loadKeyring(env);
  const installation = (day?: string): Promise<Installation> => confirmInstallation(env, day);
  const keysNamed: Services["keysNamed"] = async (id) =>
    keyring.find((keys) => keys.id === id) ?? (await installation()).keyring.find((keys) => keys.id === id);
  return {
    now: Date.now(),
    newestKeys: keyring[0]!,
    keysNamed,
    async keysOf({ keyId }) {
      const keys = await keysNamed(keyId);
      if (!keys) throw new Failure("unavailable", msg("The site's key is being changed. Try again in a moment."));
      return keys;
    },
    installation,
    lexicon: (language, length) => lexiconOf(env, language, length),
    oxford: (language = "en") => (language === "en" ? connectOxford(env) : undefined),
    kv: env.GAMES,
    rooms: env.ROOMS,
    defer,
    database: () => installation().then(() => env.DB),
    async editionOn(day, language) {
      const lexicon = await lexiconOf(env, language, ANSWERS_ONLY);
      if (lexicon.choices.length === 1) return { edition: lexicon.current.id };
      const calendar = await calendarOf(env, await installation(), lexicon, language);
      const { id, origin } = calendar.find((start) => start.firstDay <= day && lexicon.edition(start.id)) ?? {
        ...lexicon.choices[0]!,
        origin: null,
      };
      return { edition: id, ...(origin && origin <= day && { origin }) };
    },
  };
}
