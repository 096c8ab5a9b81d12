import type { Context } from "hono";
import type { Message } from "../common/message";
import type { Bindings } from "../services/bindings";
import type { Services } from "../services/services";
import { say, speaks } from "./say";

export type AppEnv = { Bindings: Bindings; Variables: { services: Services; player: string | undefined } };

/** A message in the language asked for. A browser's own list of preferences does not count as asking. */
export function sayTo(c: Context, message: Message): string {
  const asked = c.req.header("Accept-Language") ?? "";
  return say(message, speaks(asked) ? asked : undefined);
}
