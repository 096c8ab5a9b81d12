import { Hono } from "hono";
import type { AppEnv } from "../platform/context";
import { body, GameField, Text } from "../platform/input";
import { creationId } from "../players/identity";
import { createChallenge } from "./challenge";

export const challenges = new Hono<AppEnv>().post("/", body({ game: GameField, word: Text }), async (c) => {
  const { game, word } = c.req.valid("json");
  return c.json(
    { challenge: await createChallenge(c.var.services, { game, evil: false }, word, await creationId(c)) },
    200,
  );
});
