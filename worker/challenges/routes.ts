import { Hono } from "hono";
import { createChallenge } from "./challenge";
import { creationId, type AppEnv } from "../players/identity";
import { body, GameField, Text } from "../platform/input";

export const challenges = new Hono<AppEnv>().post("/", body({ game: GameField, word: Text }), async (c) => {
  const { game, word } = c.req.valid("json");
  return c.json({ challenge: await createChallenge(c.var.services, game, word, await creationId(c)) }, 200);
});
