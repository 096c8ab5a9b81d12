import { earliestLiveDay, latestLiveDay } from "../common/days";
import { Failure } from "../common/failure";
import { pause, withoutStorage } from "../db/faults";
import { migrate } from "../db/migrate";
import type { Lexicon } from "../engine/words/lexicon";
import type { Keys } from "../keys/keys";
import type { LanguageCode } from "../words/languages";
import type { Bindings } from "./bindings";
import { readInstallation, scheduleEdition, type EditionStart, type ScheduledWord } from "./installation-store";
import { configuredKeys, configuredSecret, confirmKeys, type DatedKeys } from "./keyring";
import { bundled } from "./packs";

/**
 * What an isolate learns from D1: that the schema is current, the keys, each pool's first day and the latest scheduled words.
 * None of it can change for a date that has gone live, so it holds for every day up to `through`.
 */
export type Installation = {
  keyring: DatedKeys[];
  calendar: EditionStart[];
  schedule: ScheduledWord[];
  through: string;
};

// Results are kept, never promises: a Worker may not wait on I/O that another request began.
let known: { settings: string; keyring: Keys[]; installation?: Installation } | undefined;

/** How long a cold isolate that has GAME_SECRET waits for D1 to confirm it. */
const PATIENCE_MS = 500;

const settingsOf = (env: Bindings): string => JSON.stringify([env.GAME_SECRET, env.OLD_GAME_SECRETS]);

const knownFor = (env: Bindings): typeof known => (known?.settings === settingsOf(env) ? known : undefined);

export function forgetInstallation(): void {
  known = undefined;
}

/** The installation as D1 confirms it, for dailies up to `day`. Everything that touches D1 comes through here first. */
export async function confirmInstallation(env: Bindings, day = ""): Promise<Installation> {
  const cached = knownFor(env)?.installation;
  if (cached && cached.through >= day) return cached;

  const now = Date.now();
  await migrate(env.DB);
  const [keys, calendar, schedule] = await readInstallation(env.DB, latestLiveDay(now));
  const keyring = await confirmKeys(env, now, keys).catch((error) => {
    // Keys that D1 has ruled against must not go on being used.
    if (error instanceof Failure) forgetInstallation();
    throw error;
  });
  const installation = { keyring, calendar, schedule, through: latestLiveDay(now) };
  await calendarOf(env, installation, bundled);
  known = { settings: settingsOf(env), keyring, installation };
  return installation;
}

/** The calendar, with a language's newest pool in it. Only the default language's is dated before it is first used. */
export async function calendarOf(
  env: Bindings,
  installation: Installation,
  lexicon: Lexicon,
  language?: LanguageCode,
): Promise<EditionStart[]> {
  const { chosen } = lexicon.choices.at(-1)!;
  if (!installation.calendar.some((start) => start.chosen === chosen))
    installation.calendar = await scheduleEdition(env.DB, lexicon.choices, earliestLiveDay(Date.now()), language);
  return installation.calendar;
}

/** The keys, newest first. With GAME_SECRET set they are given even if D1 is down or slow, and confirmed when it is next needed. */
export async function loadKeyring(env: Bindings): Promise<Keys[]> {
  if (knownFor(env)) return known!.keyring;
  const confirming = confirmInstallation(env);
  if (!configuredSecret(env)) return (await confirming).keyring;

  await Promise.race([confirming.catch(withoutStorage), pause(PATIENCE_MS)]);
  const keyring = knownFor(env)?.keyring ?? (await configuredKeys(env));
  known = knownFor(env) ?? { settings: settingsOf(env), keyring };
  return known.keyring;
}
