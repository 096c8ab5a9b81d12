// What the routes of sets and of calendars both read from a request.
import type { Context } from "hono";
import * as v from "valibot";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import { omissible, Text } from "../../http/input";
import { requireOwnSet } from "./making";
import type { SetHead } from "./store";

const NOT_WORDS = msg("must be a list of words and hints").id;
export const Words = v.array(
  v.object({ word: Text, spelling: omissible(Text), hint: omissible(Text), line: omissible(Text) }, NOT_WORDS),
  NOT_WORDS,
);

export const ownSet = (c: Context<AppEnv>): Promise<SetHead> =>
  requireOwnSet(c.var.services, c.req.param("id")!, c.var.player);
