// A browser keeps its own languages. The player's row has a copy, for a recovery link to take to a new device.
import { everyBoard, readKey, type KeyColumns } from "../../common/leaderboard-key";
import { firstRow, sql, transact, type Database } from "../../db/sql";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../words/languages";

export type Languages = { words: LanguageCode; interface: LanguageCode };

export async function keepLanguages(db: Database, player: string, languages: Languages): Promise<void> {
  await transact(
    db,
    sql`UPDATE players SET words_language = ${languages.words}, interface_language = ${languages.interface}
        WHERE id = ${player} AND recovery_nonce IS NOT NULL`,
  );
}

/** Where a link was made without any, the language of the player's latest daily stands for both. */
export async function languagesOf(db: Database, player: string): Promise<Languages | undefined> {
  const kept = await firstRow<Languages>(
    db,
    sql`SELECT words_language AS words, interface_language AS interface FROM players WHERE id = ${player} AND words_language IS NOT NULL`,
  );
  if (kept) return kept;
  const latest = await firstRow<KeyColumns>(
    db,
    sql`SELECT board, day FROM results WHERE player = ${player} AND board LIKE ${everyBoard("daily")} ORDER BY ended_at DESC LIMIT 1`,
  );
  const key = latest && readKey(latest);
  if (key?.kind !== "daily") return undefined;
  const { language = DEFAULT_LANGUAGE } = key.variant;
  return { words: language, interface: language };
}
