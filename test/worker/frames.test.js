import { expect, test } from "vitest";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";

const OPERATOR_KEY = "a key for the desk, in tests";
const server = sharedServer({ bindings: { OPERATOR_KEY } });

/** An API client that keeps a token as a frame does. It must never be sent a cookie. */
function frameOf(site, token = "none", cookie = undefined) {
  const frame = Object.assign(site.player(cookie), { token });
  const { send } = frame;
  frame.send = async (method, path, body, { headers } = {}) => {
    const reply = await send(method, path, body, { headers: { ...headers, "frame-token": frame.token } });
    expect(reply.headers.get("set-cookie")).toBe(null);
    frame.token = reply.headers.get("frame-token") ?? frame.token;
    return reply;
  };
  return frame;
}

const idOf = async (player) => (await player.get("/me/today")).player;

test("a frame is a player of its own, who has one attempt, a streak and a place, and can erase them", async () => {
  const ada = await server.player().named("Ada");
  const frame = frameOf(server, "none", ada.cookie);
  expect(await idOf(frame)).toBe(null);
  const won = await frame.win(DAILY, 2);
  await frame.named("Framed");
  const returning = frameOf(server, frame.token);
  expect(await returning.start(DAILY)).toEqual(won);
  expect((await returning.get("/me")).stats[0]).toMatchObject({ played: 1, streak: 1 });
  await returning.ok("POST", `/games/${won.id}/reviews`, { state: won.state });
  await returning.ok("POST", "/suggestions", { word: "zuzui" });
  const board = `/leaderboard?game=tiles&day=${TODAY}`;
  expect((await ada.get(board)).entries).toMatchObject([{ name: "Framed", isYou: false }]);

  await frame.ok("DELETE", "/me");
  expect([frame.token, await idOf(returning), returning.token]).toEqual(["none", null, "none"]);
  expect([(await ada.get(board)).entries, (await ada.get("/me")).name]).toEqual([[], "Ada"]);
});

test("a frame's token is refused for all but dailies, even beside a cookie and the desk's key", async () => {
  const ada = await server.player().named("Ada");
  const set = { title: "Week 1", game: "hangman", words: [{ word: "river" }] };
  const [{ code }, link] = [await ada.ok("POST", "/sets", set), await ada.ok("POST", "/recovery/link", {})];
  const frame = frameOf(server, "none", ada.cookie);
  await frame.start(DAILY);
  for (const [method, path, body] of [
    ["POST", "/recovery/link", {}],
    ["POST", "/recovery", { ...link, replace: true }],
    ["POST", "/sets", set],
    ["GET", "/sets"],
    ["POST", "/sets/join", { code, name: "Bo" }],
    ["POST", "/rooms", { game: "tiles" }],
    ["POST", "/groups", { name: "Family" }],
    ["POST", "/challenges", { game: "tiles", word: "crane" }],
    ["POST", "/games", { game: "tiles", ranked: true }],
    ["POST", "/games", { game: "hangman", set: code, index: 0 }],
    ["GET", "/operator/usage"],
  ]) {
    const reply = await frame.send(method, path, body, { headers: { authorization: `Bearer ${OPERATOR_KEY}` } });
    expect([path, reply.code]).toEqual([path, "forbidden"]);
  }
});

test("a token never becomes a cookie, nor a cookie a token, and other sites' writes are still refused", async () => {
  const once = { headers: { "idempotency-key": "k".repeat(32) } };
  const [frame, again, browser] = [frameOf(server), frameOf(server), server.player()];
  for (const player of [frame, again, browser]) await player.start(DAILY, once);
  expect(await idOf(again)).toBe(await idOf(frame));
  expect(await idOf(browser)).not.toBe(await idOf(frame));

  expect(await idOf(server.player(`player=${frame.token}`))).toBe(null);
  const { state } = await frame.start(DAILY);
  for (const token of [browser.cookie.split("=")[1], state, frame.token.slice(0, -4), "", "a.b.c"])
    expect(await idOf(frameOf(server, token))).toBe(null);

  const foreign = await frame.send("POST", "/games", DAILY, { headers: { "sec-fetch-site": "cross-site" } });
  expect([foreign.code, foreign.headers.get("access-control-allow-origin")]).toEqual(["forbidden", null]);
});

test("a token is exchanged after a change of key", async () => {
  const site = await ownServer();
  const frame = frameOf(site);
  const [won, before] = [await frame.win(DAILY, 2), frame.token];
  await site.changeKey("a later key");
  expect(await frame.start(DAILY)).toEqual(won);
  expect(frame.token).not.toBe(before);
});

test("only an address under /embed/ may be framed, and its policy is otherwise the page's", async () => {
  async function rulesOf(path) {
    const { headers } = await fetch(server.url + path);
    return [headers.get("x-frame-options"), headers.get("content-security-policy")];
  }
  const [, policy] = await rulesOf("/");
  const framable = [null, policy.replace("; frame-ancestors 'none'", "")];
  for (const path of ["/embed/tiles", "/embed/tiles/", "/embed/BCDFGH?language=es"])
    expect(await rulesOf(path)).toEqual(framable);
  for (const path of ["/", "/you", "/operator", "/s/BCDFGH", "/embed", "/embedded", "/embed/tiles/you", "/x/embed/y"])
    expect([path, ...(await rulesOf(path))]).toEqual([path, "DENY", expect.stringContaining("frame-ancestors 'none'")]);
});
