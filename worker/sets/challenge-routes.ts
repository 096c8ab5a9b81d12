import { Hono } from "hono";
import type { AppEnv } from "../platform/context";
import { body, GameField, LanguageField, Text } from "../platform/input";
import { creationId } from "../players/identity";
import { createChallenge } from "./challenge";

export const challenges = new Hono<AppEnv>().post(
  "/",
  body({ game: GameField, language: LanguageField, word: Text }),
  async (c) => {
    const { game, language, word } = c.req.valid("json");
    return c.json(
      { challenge: await createChallenge(c.var.services, { game, evil: false, language }, word, await creationId(c)) },
      200,
    );
  },
);
