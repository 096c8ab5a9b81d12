import type { Context } from "hono";
import type { Message } from "../common/message";
import type { Bindings } from "../services/bindings";
import type { Services } from "../services/services";
import { say, speaks } from "./say";

/** Who a browser was until its cookie was refused, and the earlier key that had signed it. It grants nothing by itself. */
export type FormerPlayer = { id: string; keyId: string };

export type AppEnv = {
  Bindings: Bindings;
  Variables: { services: Services; player: string | undefined; formerPlayer: FormerPlayer | undefined };
};

/** A browser's own list of preferences does not count as asking. */
export function askedLanguage(c: Context): string | undefined {
  const asked = c.req.header("Accept-Language") ?? "";
  return speaks(asked) ? asked : undefined;
}

export const sayTo = (c: Context, message: Message): string => say(message, askedLanguage(c));
