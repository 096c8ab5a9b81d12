import { Hono } from "hono";
import type { AppEnv } from "../../http/context";
import { body, GameField, LanguageField, Text } from "../../http/input";
import { creationId, ensurePlayer } from "../players/identity";
import { createChallenge, openChallenge } from "./challenge";
import { findSender } from "./store";

export const challenges = new Hono<AppEnv>()
  .post("/", body({ game: GameField, language: LanguageField, word: Text }), async (c) => {
    const { game, language, word } = c.req.valid("json");
    const maker = await ensurePlayer(c);
    const id = await creationId(c, maker);
    return c.json(
      { id, challenge: await createChallenge(c.var.services, maker, { game, evil: false, language }, word, id) },
      200,
    );
  })
  .get("/:challenge", async (c) => {
    const { services, player } = c.var;
    const { game, language } = await openChallenge(services, c.req.param("challenge"));
    const sender = await findSender(await services.database(), c.req.param("challenge"));
    const isYou = sender !== undefined && sender.maker === player;
    return c.json(
      { game, language, from: sender && (isYou || !sender.deleted) ? { name: sender.name, isYou } : null },
      200,
    );
  });
