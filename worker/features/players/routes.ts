import { Hono } from "hono";
import * as v from "valibot";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import { body, choice, Flag, omissible, Pasted } from "../../http/input";
import { LANGUAGE_CODES } from "../../words/languages";
import { creationId, ensurePlayer, signIn, welcomeBack } from "./identity";
import { keepLanguages, languagesOf } from "./languages";
import { readRecovery, recoverySecret } from "./recovery";

const LANGUAGES = { words: choice(LANGUAGE_CODES), interface: choice(LANGUAGE_CODES) };

// The secret travels only in bodies, never in a URL that a server could log.
export const recovery = new Hono<AppEnv>()
  .post(
    "/link",
    body({ replace: omissible(Flag), languages: omissible(v.object(LANGUAGES, msg("is missing").id)) }),
    async (c) => {
      const player = await ensurePlayer(c);
      const nonce = await creationId(c, player);
      const { replace, languages } = c.req.valid("json");
      const secret = await recoverySecret(c.var.services, player, nonce, replace);
      if (languages) await keepLanguages(await c.var.services.database(), player, languages);
      return c.json({ secret }, 200);
    },
  )
  .put("/languages", body(LANGUAGES), async (c) => {
    await keepLanguages(await c.var.services.database(), c.var.player ?? "", c.req.valid("json"));
    return c.json({ done: true }, 200);
  })
  .post("/preview", body({ secret: Pasted }), async (c) => {
    const { player, name, replacesHistory } = await readRecovery(c, c.req.valid("json").secret);
    const languages = await languagesOf(await c.var.services.database(), player);
    return c.json({ name, isYou: player === c.var.player, replacesHistory, languages }, 200);
  })
  .post("/", body({ secret: Pasted, replace: omissible(Flag) }), async (c) => {
    const { secret, replace } = c.req.valid("json");
    const { player, name, replacesHistory, predatesKey } = await readRecovery(c, secret);
    if (replacesHistory && !replace) {
      throw new Failure(
        "has_history",
        msg("The player on this device has a name, games or groups. Confirm that you want to replace them."),
      );
    }
    await (predatesKey ? welcomeBack : signIn)(c, player);
    return c.json({ name }, 200);
  });
