import { Failure } from "../../common/failure";
import { played } from "../../common/folding";
import { boardColumn } from "../../common/leaderboard-key";
import { LONGEST_LINE } from "../../common/limits";
import { msg } from "../../common/message";
import { sql, transact, type Sql } from "../../db/sql";
import { RULES, type GameName } from "../../engine/games";
import { CLASSIC_MODES } from "../../engine/games/variant";
import { forgetInstallation } from "../../services/installation";
import { readSchedule } from "../../services/installation-store";
import { firstOpenDay } from "../../services/keyring";
import type { Services } from "../../services/services";
import { LANGUAGE_CODES, type LanguageCode } from "../../words/languages";
import { faultOf } from "../sets/vetting";
import { gapsIn, requirePlayableLength, tidyText, tidyWord } from "../sets/words";

export type Slot = { game: GameName; language?: LanguageCode; day: string };

export type Schedule = {
  /** The first date that can be set. */
  firstDay: string;
  /** Latest first. */
  words: (Required<Slot> & { word: string; line: string })[];
};

const boardOf = ({ game, language }: Omit<Slot, "day">): string =>
  boardColumn("daily", { game, language, evil: false });

const VARIANTS = LANGUAGE_CODES.flatMap((language) => CLASSIC_MODES.map(({ game }) => ({ game, language })));

export async function listSchedule(services: Services): Promise<Schedule> {
  const stored = await readSchedule(await services.database());
  const words = stored.map(({ board, ...entry }) => ({
    ...VARIANTS.find((variant) => boardOf(variant) === board)!,
    ...entry,
  }));
  return { firstDay: firstOpenDay(services.now), words: words.toSorted((a, b) => b.day.localeCompare(a.day)) };
}

async function change(services: Services, { day }: Slot, statement: Sql): Promise<void> {
  const first = firstOpenDay(services.now);
  if (day < first)
    throw new Failure(
      "live_day",
      msg("That day has begun somewhere. The first that can be changed is {first}.", { first }),
    );
  await transact(await services.database(), statement);
  forgetInstallation();
}

export async function scheduleWord(services: Services, slot: Slot & { word: string; line?: string }): Promise<void> {
  if (!RULES[slot.game].challenges) throw new Failure("bad_request", msg("This game's words cannot be scheduled."));
  const [lexicon, entry, line] = [await services.lexicon(slot.language), tidyWord(slot), tidyText(slot.line ?? "")];
  const answer = played(lexicon.language, entry.word);
  const fault = faultOf(lexicon, entry);
  if (fault) throw new Failure("not_a_word", fault);
  if (gapsIn(answer))
    throw new Failure("wrong_length", msg("Choose a single word, with no space, hyphen or apostrophe."));
  requirePlayableLength(slot.game, answer);
  if ([...line].length > LONGEST_LINE)
    throw new Failure("bad_request", msg("The line can have {most} characters at most.", { most: LONGEST_LINE }));
  // A word typed without its accents is shown with them.
  const word = answer === entry.word ? lexicon.spell(answer).toLowerCase() : entry.word;
  await change(
    services,
    slot,
    sql`INSERT OR REPLACE INTO scheduled_words VALUES (${boardOf(slot)}, ${slot.day}, ${word}, ${line})`,
  );
}

export const unscheduleWord = (services: Services, slot: Slot): Promise<void> =>
  change(services, slot, sql`DELETE FROM scheduled_words WHERE board = ${boardOf(slot)} AND day = ${slot.day}`);
