import { Failure } from "../../common/failure";
import { isFarLonger, letterFault, played } from "../../common/folding";
import { boardColumn, readKey } from "../../common/leaderboard-key";
import { LONGEST_LINE, LONGEST_PHRASE } from "../../common/limits";
import { msg } from "../../common/message";
import { rows, sql, transact, type Sql } from "../../db/sql";
import { RULES, type GameName } from "../../engine/games";
import { forgetInstallation } from "../../services/installation";
import type { ScheduledWord } from "../../services/installation-store";
import { firstOpenDay } from "../../services/keyring";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../words/languages";
import { faultOf } from "../sets/vetting";
import { gapsIn, requirePlayableLength, tidyText, tidyWord } from "../sets/words";

export type Daily = { game: GameName; language?: LanguageCode; day: string };

export type Schedule = {
  /** The first date that can be set. */
  firstDay: string;
  /** Latest first. */
  words: (Required<Daily> & { word: string; line: string })[];
  /** Whether there is a later page. */
  hasMore: boolean;
};

const boardOf = ({ game, language }: Omit<Daily, "day">): string =>
  boardColumn("daily", { game, language, evil: false });

const PAGE = 250;

/** Pages count from 0. With none, it is the whole. */
export async function listSchedule(services: Services, page?: number): Promise<Schedule> {
  const part = page === undefined ? sql`` : sql`LIMIT ${PAGE + 1} OFFSET ${page * PAGE}`;
  const stored = await rows<ScheduledWord>(
    await services.database(),
    sql`SELECT * FROM scheduled_words ORDER BY day DESC, board ${part}`,
  );
  const hasMore = page !== undefined && stored.length > PAGE;
  const words = (hasMore ? stored.slice(0, PAGE) : stored).flatMap(({ word, line, ...columns }) => {
    const key = readKey(columns);
    if (key.kind !== "daily") return [];
    const { game, language = DEFAULT_LANGUAGE } = key.variant;
    return { game, language, day: key.day, word, line };
  });
  return { firstDay: firstOpenDay(services.now), words, hasMore };
}

const lineTooLong = (): Failure =>
  new Failure("bad_request", msg("The line can have {most} characters at most.", { most: LONGEST_LINE }));

async function change(services: Services, { day }: Daily, statement: Sql): Promise<void> {
  const first = firstOpenDay(services.now);
  if (day < first)
    throw new Failure(
      "live_day",
      msg("That day has begun somewhere. The first that can be changed is {first}.", { first }),
    );
  await transact(await services.database(), statement);
  forgetInstallation();
}

export async function scheduleWord(services: Services, daily: Daily & { word: string; line?: string }): Promise<void> {
  if (!RULES[daily.game].challenges) throw new Failure("bad_request", msg("This game's words cannot be scheduled."));
  if (isFarLonger(daily.word.trim(), LONGEST_PHRASE)) requirePlayableLength(daily.game, daily.word);
  if (isFarLonger(daily.line?.trim() ?? "", LONGEST_LINE)) throw lineTooLong();
  const lexicon = await services.lexicon(daily.language);
  const [chosen, line] = [
    tidyWord({ word: daily.word }, daily.language ?? DEFAULT_LANGUAGE),
    tidyText(daily.line ?? ""),
  ];
  const answer = played(lexicon.language, chosen.spelling);
  const fault = faultOf({ language: daily.language ?? DEFAULT_LANGUAGE, lexicon }, chosen);
  if (fault) throw new Failure("not_a_word", fault);
  if (gapsIn(answer))
    throw new Failure("wrong_length", msg("Choose a single word, with no space, hyphen or apostrophe."));
  const stray = letterFault(lexicon.language, answer);
  if (stray) throw new Failure("not_a_word", stray);
  requirePlayableLength(daily.game, answer);
  if ([...line].length > LONGEST_LINE) throw lineTooLong();
  // A word typed without its accents is shown with them.
  const word = answer === chosen.word ? lexicon.spell(answer).toLowerCase() : chosen.word;
  await change(
    services,
    daily,
    sql`INSERT OR REPLACE INTO scheduled_words VALUES (${boardOf(daily)}, ${daily.day}, ${word}, ${line})`,
  );
}

export const unscheduleWord = (services: Services, daily: Daily): Promise<void> =>
  change(services, daily, sql`DELETE FROM scheduled_words WHERE board = ${boardOf(daily)} AND day = ${daily.day}`);
