import { FRAME_TOKEN, NO_TOKEN } from "../../worker/common/frame-token";
import { load, store } from "../ui/storage";

const KEY = "token";

/** Fetches as a frame's own player. The token is read each time, since the same frame may be open in another tab. */
export async function fetchWithToken(url: RequestInfo | URL, init: RequestInit): Promise<Response> {
  const [token, headers] = [load(KEY), new Headers(init.headers)];
  headers.set(FRAME_TOKEN, typeof token === "string" && /^[\w.-]+$/.test(token) ? token : NO_TOKEN);
  const response = await fetch(url, { ...init, headers, credentials: "omit" });
  if (response.headers.has(FRAME_TOKEN)) store(KEY, response.headers.get(FRAME_TOKEN));
  return response;
}
