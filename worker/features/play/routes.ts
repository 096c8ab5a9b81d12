import { Hono, type Context } from "hono";
import { DIFFICULTIES } from "../../engine/games/contract";
import { STRICT_MODES } from "../../engine/search/position";
import type { TurnReview as Judged } from "../../engine/search/review";
import { sayTo, type AppEnv } from "../../http/context";
import {
  body,
  choice,
  Day,
  Flag,
  GameField,
  LanguageField,
  omissible,
  State,
  Text,
  Texts,
  Whole,
} from "../../http/input";
import { creationId, ensurePlayer } from "../players/identity";
import { makeGuess, resign } from "./move";
import { requireState, type GameRecord } from "./record";
import { resumeGame, resumeHeld } from "./resume";
import { reviewFrom, solverRoute, type TurnReview } from "./review";
import { checkSettings } from "./settings";
import { startGame } from "./start";

const start = body({
  game: GameField,
  evil: omissible(Flag),
  language: LanguageField,
  day: omissible(Day),
  today: omissible(Day),
  challenge: omissible(Text),
  set: omissible(Text),
  index: omissible(Whole),
  pupil: omissible(Text),
  practice: omissible(Flag),
  archive: omissible(choice(["resume", "again"])),
  ranked: omissible(Flag),
  length: omissible(Whole),
  difficulty: omissible(choice(DIFFICULTIES)),
  limit: omissible(Whole),
  strict: omissible(choice(STRICT_MODES)),
});

const recordIn = (c: Context<AppEnv>, state: string): Promise<GameRecord> =>
  requireState(c.var.services, state, c.req.param("id")!, c.var.player);

const inWords = (c: Context<AppEnv>, review: Judged): TurnReview => ({
  ...review,
  comment: sayTo(c, review.comment),
  note: review.note && sayTo(c, review.note),
});

export const games = new Hono<AppEnv>()
  .post("/", start, async (c) => {
    const { services } = c.var;
    const { evil = false, ranked = false, strict = "off", ...settings } = c.req.valid("json");
    const request = { ...settings, evil, ranked, strict };
    checkSettings(request, services.now);
    const player = await ensurePlayer(c, {
      stored: Boolean(request.day || request.challenge || request.set || ranked),
    });
    return c.json(await startGame(services, player, request, await creationId(c, player)), 200);
  })
  .get("/:id", async (c) => c.json(await resumeGame(c.var.services, c.req.param("id"), c.var.player), 200))
  .post("/:id/resume", body({ state: State }), async (c) =>
    c.json(await resumeHeld(c.var.services, await recordIn(c, c.req.valid("json").state)), 200),
  )
  .post("/:id/guesses", body({ state: State, guess: Text }), async (c) => {
    const { state, guess } = c.req.valid("json");
    return c.json(await makeGuess(c.var.services, await recordIn(c, state), guess), 200);
  })
  .post("/:id/resign", body({ state: State }), async (c) =>
    c.json(await resign(c.var.services, await recordIn(c, c.req.valid("json").state)), 200),
  )
  .post("/:id/review", body({ state: State, turn: Whole }), async (c) => {
    const { state, turn } = c.req.valid("json");
    const [review] = await reviewFrom(c.var.services, await recordIn(c, state), turn, 1);
    return c.json(inWords(c, review!), 200);
  })
  .post("/:id/reviews", body({ state: State, from: omissible(Whole) }), async (c) => {
    const { state, from = 1 } = c.req.valid("json");
    const reviews = await reviewFrom(c.var.services, await recordIn(c, state), from);
    return c.json({ reviews: reviews.map((review) => inWords(c, review)) }, 200);
  })
  .post("/:id/route", body({ state: State, guesses: omissible(Texts) }), async (c) => {
    const { state, guesses = [] } = c.req.valid("json");
    return c.json(await solverRoute(c.var.services, await recordIn(c, state), guesses), 200);
  });
