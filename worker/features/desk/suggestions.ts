// Refused guesses that players take for words. Only a guess is ever looked up among the accepted, so none is an answer.
import { Failure } from "../../common/failure";
import { isFarLonger, letterFault, played } from "../../common/folding";
import { msg } from "../../common/message";
import { isAccepted, isActive } from "../../db/conditions";
import { sql, transact, type Sql } from "../../db/sql";
import { LONGEST_GUESS, SHORTEST_WORD } from "../../engine/search/pool";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, LANGUAGES, type LanguageCode } from "../../words/languages";

/** A player's oldest makes way, so nobody is shut out because the operator is away. */
const MOST_BY_ONE_PLAYER = 20;
const LISTED = { suggested: 50, accepted: 100 };

/** In played letters. */
export type Guess = { language: LanguageCode; word: string };

export type Suggestions = {
  /** The most suggested first. */
  suggested: (Guess & { players: number; latest: number })[];
  /** Newest first. */
  accepted: (Guess & { acceptedAt: number })[];
};

export function readGuess({
  language = DEFAULT_LANGUAGE,
  word: typed,
}: {
  language?: LanguageCode;
  word: string;
}): Guess {
  const word = isFarLonger(typed.trim(), LONGEST_GUESS) ? typed : played(LANGUAGES[language], typed);
  if (word.length < SHORTEST_WORD || word.length > LONGEST_GUESS)
    throw new Failure(
      "wrong_length",
      msg("Choose a word of {least} to {most} letters.", { least: SHORTEST_WORD, most: LONGEST_GUESS }),
    );
  const fault = letterFault(LANGUAGES[language], word);
  if (fault) throw new Failure("not_letters", fault);
  return { language, word };
}

const targetOf = ({ language, word }: Guess): string => `${language}:${word}`;

const forget = (guess: Guess): Sql => sql`DELETE FROM reports WHERE kind = 'word' AND target = ${targetOf(guess)}`;

export async function suggest(services: Services, player: string, guess: Guess): Promise<void> {
  const { language, word } = guess;
  if ((await services.lexicon(language, word.length)).has(word)) return;
  const theirs = sql`reports INDEXED BY reports_by_reporter WHERE reporter = ${player} AND kind = 'word'`;
  await transact(
    await services.database(),
    sql`INSERT OR REPLACE INTO reports SELECT 'word', ${targetOf(guess)}, ${player}, ${word}, ${language}, '', ${services.now}
        WHERE ${isActive(player)} AND NOT ${isAccepted(language, word)}`,
    sql`DELETE FROM ${theirs} AND target IN (
          SELECT target FROM ${theirs} ORDER BY reported_at DESC, target = ${targetOf(guess)} DESC LIMIT -1 OFFSET ${MOST_BY_ONE_PLAYER})`,
  );
}

export async function listSuggestions(services: Services): Promise<Suggestions> {
  const [suggested, accepted] = await transact<[Suggestions["suggested"][number], Suggestions["accepted"][number]]>(
    await services.database(),
    sql`SELECT board AS language, name AS word, count(*) AS players, max(reported_at) AS latest FROM reports WHERE kind = 'word'
        GROUP BY target ORDER BY players DESC, latest DESC LIMIT ${LISTED.suggested}`,
    sql`SELECT language, word, accepted_at AS acceptedAt FROM accepted_words ORDER BY accepted_at DESC LIMIT ${LISTED.accepted}`,
  );
  return { suggested, accepted };
}

export async function accept(services: Services, guess: Guess): Promise<void> {
  await transact(
    await services.database(),
    sql`INSERT OR IGNORE INTO accepted_words VALUES (${guess.language}, ${guess.word}, ${services.now})`,
    forget(guess),
  );
}

/** Dismisses its suggestions, and takes back its acceptance. Games in which it was played stand. */
export async function refuse(services: Services, guess: Guess): Promise<void> {
  await transact(
    await services.database(),
    sql`DELETE FROM accepted_words WHERE language = ${guess.language} AND word = ${guess.word}`,
    forget(guess),
  );
}
