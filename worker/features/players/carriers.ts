// How a request says who it is from. Each way has its own subkey, so that neither can be made into the other.
import type { Context } from "hono";
import { deleteCookie, getSignedCookie, setSignedCookie } from "hono/cookie";
import { sign, verify } from "hono/jwt";
import { FRAME_TOKEN, NO_TOKEN } from "../../common/frame-token";
import type { Keys } from "../../keys/keys";
import { isFromFrame } from "./frames";

const COOKIE = "player";
const COOKIE_SECONDS = 400 * 24 * 60 * 60;

type Carrier = {
  /** Goes into a new player's id, or a frame's first request, sent again without its header, would get their cookie. */
  label: string;
  /** Undefined if the request has none, and false if these keys did not sign it. */
  read(c: Context, keys: Keys): Promise<string | false | undefined>;
  /** This and `clear` take the place of anything that was written earlier in the request. */
  write(c: Context, keys: Keys, value: string): Promise<void>;
  clear(c: Context): void;
};

const cookie: Carrier = {
  label: "successor",
  read: (c, keys) => getSignedCookie(c, keys.cookie, COOKIE),
  write(c, keys, value) {
    c.header("Set-Cookie", undefined);
    return setSignedCookie(c, COOKIE, value, keys.cookie, {
      httpOnly: true,
      sameSite: "Lax",
      secure: c.req.url.startsWith("https:"),
      maxAge: COOKIE_SECONDS,
    });
  },
  clear(c) {
    c.header("Set-Cookie", undefined);
    deleteCookie(c, COOKIE);
  },
};

const frameToken: Carrier = {
  label: "frame",
  async read(c, keys) {
    const token = c.req.header(FRAME_TOKEN)!;
    if (token === NO_TOKEN) return undefined;
    return verify(token, keys.frame, "HS256").then(
      ({ sub }) => sub as string,
      () => false,
    );
  },
  write: async (c, keys, value) => c.header(FRAME_TOKEN, await sign({ sub: value }, keys.frame, "HS256")),
  clear: (c) => c.header(FRAME_TOKEN, NO_TOKEN),
};

/** A frame's request neither reads a cookie nor sets one. */
export const carrierOf = (c: Context): Carrier => (isFromFrame(c) ? frameToken : cookie);
