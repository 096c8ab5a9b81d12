// A room's words.
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { RULES } from "../../engine/games";
import { replay } from "../../engine/search/partition";
import { randomId } from "../../keys/keys";
import { dealableField, editionOf } from "../../match/deal";
import { answersOf, writtenOf, type OpenGame } from "../../match/open-game";
import type { GameRecord } from "../../match/record";
import { traitsOf } from "../../match/sources";
import { viewOf } from "../../match/view";
import type { Services } from "../../services/services";
import { knownLanguage } from "../../words/languages";
import { newRecord, recordFrom } from "../play/new-record";
import { chosenTerms } from "../play/set-terms";
import type { StartRequest } from "../play/settings";
import { openRecord } from "../play/show";
import { requireOwnSet } from "../sets/making";
import { findWord } from "../sets/word-store";
import { closedByOperator } from "../sets/words";
import type { RoomHead, Round } from "./state";

type Deal = Pick<Round, "record" | "index" | "dictation">;

/** How often the pool is drawn from again for a word that the room has not had lately. */
const DRAWS = 5;

async function fromPool(services: Services, { code, host, settings, dealt }: RoomHead): Promise<GameRecord> {
  const { game, evil } = settings;
  const request: StartRequest = {
    game,
    evil,
    language: knownLanguage(settings.language),
    ranked: false,
    strict: "off",
  };
  for (let drawn = 1; ; drawn++) {
    const draw = randomId();
    const own = await newRecord(services, { player: host, request, id: draw });
    const record: GameRecord = { ...own, source: { kind: "roomPool", round: { code, draw } } };
    if (evil || drawn === DRAWS) return record;
    if (!answersOf(await openRecord(services, record)).some((word) => dealt.words.includes(word))) return record;
  }
}

/** A rematch goes on through the list. The set is read afresh, so a corrected hint counts. */
async function fromSet(services: Services, head: RoomHead, id: string): Promise<Deal> {
  const set = await requireOwnSet(services, id, head.host).catch((error) => {
    throw error instanceof Failure ? new Failure("set_closed", msg("This room's word set has been deleted.")) : error;
  });
  if (set.closedByOperator) throw closedByOperator(set);
  const [index, draw] = [head.dealt.count % set.size, randomId()];
  const entry = (await findWord(await services.database(), id, index))!;
  const { word, ...terms } = await chosenTerms(services, set, entry, draw);
  const source = { kind: "roomSet", round: { code: head.code, draw }, ...word } as const;
  const opening = { player: head.host, id: draw, request: { ...terms, evil: false, ranked: false } };
  const record = await recordFrom(services, opening, { ...terms, source, id: draw, ranked: false });
  return {
    index: head.dealt.count < set.size ? index : undefined,
    record,
    dictation: RULES[record.game].freeText && writtenOf(await openRecord(services, record)),
  };
}

/** Its `player` is no player's id, so nobody can use a state of it. */
export async function dealRound(services: Services, head: RoomHead): Promise<Deal> {
  const { set } = head.settings;
  const dealt = set ? await fromSet(services, head, set.id) : { record: await fromPool(services, head) };
  return { ...dealt, record: { ...dealt.record, player: "room" } };
}

/** The count is left out where the pool may lack the word, or the game has no search. */
export async function sharedView(game: OpenGame): Promise<Round["shared"]> {
  const { record, lexicon } = game;
  const [view, { review }] = [await viewOf(game), RULES[record.game]];
  if (record.evil || !review || !traitsOf(record.source).isFromPool) return { game: view, remaining: view.remaining };
  const pool = editionOf(lexicon, record).pool(record.length);
  return {
    game: view,
    remaining: replay(review.replyToAll, pool, dealableField(lexicon, record), record.turns).at(-1)!.length,
  };
}
