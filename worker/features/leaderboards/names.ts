import { addDays, earliestLiveDay, FIRST_DAY, phaseOf } from "../../common/days";
import { Failure } from "../../common/failure";
import { comparable } from "../../common/folding";
import { CLASSIC_MODES, labelsOf, type Variant } from "../../engine/games/variant";
import { resultsOf, type Place } from "../../results/store";
import type { Installation } from "../../services/installation";
import type { Services } from "../../services/services";
import { openGame } from "../play/open-game";
import { newRecord } from "../play/start";
import { refOf } from "./refs";
import type { Listed } from "./store";

const HIDDEN = "•••";

/** What the public is shown of a listed player. `ref` names the entry in a report. A name is `hidden` while it would spoil a daily. */
export type Shown = { name: string; isYou: boolean; ref: string; hidden?: true };

type Daily = { variant: Variant; day: string };

async function answersOf(services: Services, { variant, day }: Daily): Promise<string[]> {
  try {
    const record = await newRecord(services, "", { ...variant, day, ranked: false, strict: "off" }, "");
    return (await openGame(services, record)).answers();
  } catch (error) {
    // An operator's pool may have no words for a game.
    if (error instanceof Failure && error.code === "bad_request") return [];
    throw error;
  }
}

/** The answers of the live dailies, which every look at a board needs. An installation lasts a day at most. */
const dealt = new WeakMap<Installation, Map<string, string[]>>();

async function liveAnswersOf(services: Services, daily: Daily): Promise<string[]> {
  const installation = await services.installation(daily.day);
  const known = dealt.get(installation) ?? new Map<string, string[]>();
  const label = `${labelsOf(daily.variant).deal}:${daily.day}`;
  if (!known.has(label)) dealt.set(installation, known.set(label, await answersOf(services, daily)));
  return known.get(label)!;
}

async function hasFinished(services: Services, player: string, { variant, day }: Daily): Promise<boolean> {
  const boards = (["daily", "archive"] as const).map(labelsOf(variant).leaderboard);
  return (await resultsOf(await services.database(), player, boards, day, day)).length > 0;
}

/**
 * Names for a public board. Refusing a name that has an answer in it would give the answer away, so it is hidden from
 * those who have not finished that daily. The live dailies are checked, and `variant`'s on any further `days`.
 */
export async function publicNames(
  services: Services,
  viewer: string,
  variant: Variant,
  days: string[],
  listed: (Listed & Place)[],
): Promise<Shown[]> {
  const live = [0, 1, 2]
    .map((offset) => addDays(earliestLiveDay(services.now), offset))
    .filter((day) => phaseOf(day, services.now) === "live" && day >= FIRST_DAY);
  const dailies = [
    ...live.flatMap((day) => CLASSIC_MODES.map((mode) => ({ day, variant: { ...mode, language: variant.language } }))),
    ...[...new Set(variant.evil ? [] : days)].filter((day) => !live.includes(day)).map((day) => ({ day, variant })),
  ];
  const letters = listed.map(({ player, name }) => (player === viewer ? "" : comparable(name).replace(/\P{L}/gu, "")));
  const hidden = new Set<number>();
  for (const daily of letters.some(Boolean) ? dailies : []) {
    const answers = (await (live.includes(daily.day) ? liveAnswersOf : answersOf)(services, daily)).map(comparable);
    const telling = [...letters.keys()].filter((index) => answers.some((answer) => letters[index]!.includes(answer)));
    if (telling.length > 0 && !(await hasFinished(services, viewer, daily)))
      for (const index of telling) hidden.add(index);
  }
  const refs = await Promise.all(listed.map((entry) => refOf(services, entry)));
  return listed.map(({ player, name }, index) => ({
    name,
    ref: refs[index]!,
    isYou: player === viewer,
    ...(hidden.has(index) && { name: HIDDEN, hidden: true }),
  }));
}
