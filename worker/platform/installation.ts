import { msg } from "../text/message";
import type { LanguageCode } from "../words/languages";
import type { Lexicon } from "../words/lexicon";
import type { Bindings } from "./bindings";
import { earliestLiveDay } from "./days";
import { Failure } from "./failure";
import { claimKey, scheduleEdition, type EditionStart } from "./installation-store";
import { deriveKeys, randomId, type Keys } from "./keys";
import { log } from "./log";
import { migrate } from "./migrate";
import { pause } from "./pause";
import { withoutStorage } from "./storage-error";

/** What an isolate learns from D1 once: that the schema is current, the key, and each pool's first day. */
export type Installation = { keys: Keys; calendar: EditionStart[] };

// Results are kept, never promises: a Worker may not wait on I/O that another request began.
let known: { secret: string | undefined; keys: Keys; calendar?: EditionStart[] } | undefined;

/** How long a cold isolate that has GAME_SECRET waits for D1 to confirm it. */
const PATIENCE_MS = 500;

const configuredSecret = (env: Bindings): string | undefined => env.GAME_SECRET?.trim() || undefined;

function refuseKey(configured: boolean): never {
  known = undefined;
  const problem = configured
    ? "differs from the key that this database was used with"
    : "is not set, but this database was used with one";
  log("wrong_key", { problem });
  throw new Failure(
    "unavailable",
    configured
      ? msg(
          "This site is set up wrongly: GAME_SECRET differs from the key that this database was used with. Its operator must restore the original.",
        )
      : msg(
          "This site is set up wrongly: GAME_SECRET is not set, but this database was used with one. Its operator must restore the original.",
        ),
  );
}

/** The installation as D1 confirms it. Everything that touches D1 comes through here first. */
export async function confirmInstallation(env: Bindings, lexicon: Lexicon): Promise<Installation> {
  const secret = configuredSecret(env);
  if (known?.calendar && known.secret === secret) return { keys: known.keys, calendar: known.calendar };

  await migrate(env.DB);
  const offered = secret ?? randomId() + randomId();
  const offeredKeys = await deriveKeys(offered);
  const stored = await claimKey(env.DB, { id: offeredKeys.id, secret: secret ? null : offered });
  const keys = secret || !stored.secret ? offeredKeys : await deriveKeys(stored.secret);
  if (keys.id !== stored.id) refuseKey(secret !== undefined);

  const calendar = await scheduleEdition(env.DB, lexicon.choices, earliestLiveDay(Date.now()));
  known = { secret, keys, calendar };
  return { keys, calendar };
}

/** The calendar, with a language's newest pool in it. Only the default language's is dated before it is first used. */
export async function calendarOf(
  env: Bindings,
  { calendar }: Installation,
  lexicon: Lexicon,
  language?: LanguageCode,
): Promise<EditionStart[]> {
  if (calendar.some((start) => start.chosen === lexicon.choices.at(-1)!.chosen)) return calendar;
  const dated = await scheduleEdition(env.DB, lexicon.choices, earliestLiveDay(Date.now()), language);
  if (known) known.calendar = dated;
  return dated;
}

/** The keys alone. With GAME_SECRET set they are given even if D1 is down or slow, and confirmed when it is next needed. */
export async function loadKeys(env: Bindings, lexicon: Lexicon): Promise<Keys> {
  const secret = configuredSecret(env);
  if (known && known.secret === secret) return known.keys;
  const confirming = confirmInstallation(env, lexicon);
  if (!secret) return (await confirming).keys;

  const keys = await deriveKeys(secret);
  await Promise.race([confirming.catch(withoutStorage), pause(PATIENCE_MS)]);
  if (known?.secret !== secret) known = { secret, keys };
  return keys;
}
