import { Hono } from "hono";
import { Failure } from "../../common/failure";
import { msg } from "../../common/message";
import type { AppEnv } from "../../http/context";
import { body, Flag, omissible, Pasted } from "../../http/input";
import { creationId, ensurePlayer, signIn, welcomeBack } from "./identity";
import { readRecovery, recoverySecret } from "./recovery";

// The secret travels only in bodies, never in a URL that a server could log.
export const recovery = new Hono<AppEnv>()
  .post("/link", body({ replace: omissible(Flag) }), async (c) => {
    const player = await ensurePlayer(c);
    const nonce = await creationId(c, player);
    return c.json({ secret: await recoverySecret(c.var.services, player, nonce, c.req.valid("json").replace) }, 200);
  })
  .post("/preview", body({ secret: Pasted }), async (c) => {
    const { player, name, replacesHistory } = await readRecovery(c, c.req.valid("json").secret);
    return c.json({ name, isYou: player === c.var.player, replacesHistory }, 200);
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
