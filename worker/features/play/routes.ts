import { Hono, type Context } from "hono";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import { DIFFICULTIES } from "../../engine/games/contract";
import { STRICT_MODES } from "../../engine/search/position";
import type { JudgedTurn } from "../../engine/search/review";
import { sayTo, type AppEnv } from "../../http/context";
import {
  body,
  choice,
  Day,
  Flag,
  AnyGameField,
  SetLanguageField,
  omissible,
  State,
  Text,
  Texts,
  Whole,
} from "../../http/input";
import { isId } from "../../keys/keys";
import type { OpenGame } from "../../match/open-game";
import { roundOf, type GameKey, type GameRecord } from "../../match/record";
import { reviewFrom, solverRoute, type TurnReview } from "../../match/review";
import { damagedGame, readState } from "../../match/stored-record";
import { findGame, refereeOf } from "../../referees";
import { refuseFrame } from "../players/frames";
import { creationId, ensurePlayer } from "../players/identity";
import { makeMove } from "./move";
import { checkSettings, dealtLanguage } from "./settings";
import { openRecord } from "./show";
import { resumeGame, startGame } from "./start";

const start = body({
  game: AnyGameField,
  evil: omissible(Flag),
  language: SetLanguageField,
  day: omissible(Day),
  today: omissible(Day),
  challenge: omissible(Text),
  set: omissible(Text),
  index: omissible(Whole),
  pupil: omissible(Text),
  practice: omissible(Flag),
  room: omissible(Text),
  archive: omissible(choice(["resume", "again"])),
  ranked: omissible(Flag),
  length: omissible(Whole),
  difficulty: omissible(choice(DIFFICULTIES)),
  limit: omissible(Whole),
  strict: omissible(choice(STRICT_MODES)),
});

const keyIn = (c: Context<AppEnv>): GameKey => ({ player: c.var.player ?? "", id: c.req.param("id")! });

async function verifiedRecord(c: Context<AppEnv>, state: string): Promise<GameRecord> {
  const record = await readState(c.var.services.keysNamed, state, keyIn(c));
  if (record) return record;
  throw c.var.player
    ? damagedGame()
    : new Failure("bad_state", msg("The game's cookie is missing. Allow cookies for this site."));
}

async function gameToReview(c: Context<AppEnv>, state: string): Promise<OpenGame> {
  const [{ services }, record] = [c.var, await verifiedRecord(c, state)];
  if (roundOf(record) && (await refereeOf(services, record).current(record))?.isWithheld)
    throw new Failure("not_over", msg("The review opens when the round is over."));
  return openRecord(services, record);
}

const inWords = (c: Context<AppEnv>, review: JudgedTurn): TurnReview => ({
  ...review,
  comment: sayTo(c, review.comment),
  note: review.note && sayTo(c, review.note),
});

export const games = new Hono<AppEnv>()
  .post("/", start, async (c) => {
    const { services } = c.var;
    const { evil = false, ranked = false, strict = "off", ...settings } = c.req.valid("json");
    const request = { ...settings, language: dealtLanguage(settings), evil, ranked, strict };
    if (!request.day) refuseFrame(c);
    checkSettings(request, services.now);
    const player = await ensurePlayer(c, {
      stored: Boolean(request.day || request.challenge || request.set || ranked),
    });
    return c.json(await startGame(services, { player, request, id: await creationId(c, player) }), 200);
  })
  .get("/:id", async (c) => {
    if (!isId(c.req.param("id"))) throw new Failure("not_found", msg("This game's link is incomplete."));
    return c.json(await resumeGame(c.var.services, await findGame(c.var.services, keyIn(c))), 200);
  })
  .post("/:id/resume", body({ state: State }), async (c) => {
    const [{ services }, held] = [c.var, await verifiedRecord(c, c.req.valid("json").state)];
    return c.json(await resumeGame(services, await refereeOf(services, held).current(held)), 200);
  })
  .post("/:id/guesses", body({ state: State, guess: Text }), async (c) => {
    const { state, guess } = c.req.valid("json");
    return c.json(await makeMove(c.var.services, await verifiedRecord(c, state), { kind: "guess", typed: guess }), 200);
  })
  .post("/:id/resign", body({ state: State }), async (c) =>
    c.json(await makeMove(c.var.services, await verifiedRecord(c, c.req.valid("json").state), { kind: "resign" }), 200),
  )
  .post("/:id/review", body({ state: State, turn: Whole }), async (c) => {
    const { state, turn } = c.req.valid("json");
    const [review] = reviewFrom(await gameToReview(c, state), turn, 1);
    return c.json(inWords(c, review!), 200);
  })
  .post("/:id/reviews", body({ state: State, from: omissible(Whole) }), async (c) => {
    const { state, from = 1 } = c.req.valid("json");
    const reviews = reviewFrom(await gameToReview(c, state), from);
    return c.json({ reviews: reviews.map((review) => inWords(c, review)) }, 200);
  })
  .post("/:id/route", body({ state: State, guesses: omissible(Texts) }), async (c) => {
    const { state, guesses = [] } = c.req.valid("json");
    return c.json(solverRoute(await gameToReview(c, state), guesses), 200);
  });
