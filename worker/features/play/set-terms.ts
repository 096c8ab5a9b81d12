// What a set's word settles about a new game: in a lesson, on a calendar's day or in a room.
import { phaseOf } from "../../common/days";
import { playedAsChosen } from "../../common/folding";
import { RULES } from "../../engine/games";
import { sealWord } from "../../match/chosen-word";
import type { GameRecord, SealedWord } from "../../match/record";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, knownLanguage, LANGUAGES } from "../../words/languages";
import { noPuzzleOn, openPuzzle } from "../sets/calendar/puzzle";
import { maskedHint } from "../sets/hints";
import { admit } from "../sets/joining";
import { statusOfAttempt } from "../sets/pupil-store";
import type { SetHead } from "../sets/store";
import type { FoundWord } from "../sets/word-store";
import { gameFor, gapsIn, setClosed } from "../sets/words";
import { setDailyId } from "./attempts";
import type { Opening, Terms } from "./opening";

type ChosenTerms = Pick<GameRecord, "game" | "language" | "writtenIn" | "limit" | "strict" | "length" | "gaps"> & {
  word: SealedWord;
};

type SetRules = Pick<SetHead, "game" | "language" | "anyGuess">;

function boardFor({ game, language: written }: SetRules, word: string): Omit<ChosenTerms, "word" | "limit" | "strict"> {
  const { freeText } = RULES[game];
  if (freeText) return { game, language: DEFAULT_LANGUAGE, writtenIn: written, length: freeText.lengthOf(word) };
  const language = knownLanguage(written);
  const answer = playedAsChosen(LANGUAGES[language], word);
  return { game: gameFor(game, answer), language, length: answer.length, gaps: gapsIn(answer) };
}

/** What one of a set's words settles. It seals alike only within one `context`. */
export async function chosenTerms(
  services: Services,
  set: SetRules,
  entry: FoundWord,
  context: string,
): Promise<ChosenTerms> {
  const chosen = { word: entry.word, spelling: entry.isAsWritten ? entry.spelling : undefined, line: entry.line };
  const sealed = await sealWord(services.newestKeys, chosen, context, Boolean(RULES[set.game].freeText));
  const board = boardFor(set, entry.word);
  return {
    ...board,
    word: { sealed, hint: maskedHint(entry), anyGuess: set.anyGuess },
    limit: RULES[board.game].defaultLimit,
    strict: "off",
  };
}

export async function setTerms(services: Services, { player, request, id }: Opening, code: string): Promise<Terms> {
  const { set, entry, index, attempt } = await admit(services, player, { ...request, set: code });
  const { word, ...terms } = await chosenTerms(services, set, entry, attempt);
  const source = { kind: "set", id: set.id, code: set.code, index, ...word } as const;
  return { ...terms, source, id: request.practice ? id : attempt, ranked: !request.practice };
}

export async function setDailyTerms(services: Services, opening: Opening, code: string, day: string): Promise<Terms> {
  const { player, request } = opening;
  const { entry, ...set } = await openPuzzle(services, code, day);
  if (!entry) throw noPuzzleOn(day, set.firstDay);
  const attempt = await setDailyId(services, player, set.id, day);
  if (
    set.closed &&
    (request.archive === "again" || !(await statusOfAttempt(await services.database(), player, attempt)))
  )
    throw setClosed(set);
  const { word, ...terms } = await chosenTerms(services, set, { ...entry, isAsWritten: true }, attempt);
  const place = { id: set.id, code: set.code, index: entry.index, day };
  const ranked = phaseOf(day, services.now) === "live";
  return {
    ...terms,
    source: { kind: "setDaily", ...place, ...word, byMaker: set.maker === player },
    id: ranked ? attempt : opening.id,
    ranked,
    strict: RULES[terms.game].strict ? request.strict : "off",
  };
}
