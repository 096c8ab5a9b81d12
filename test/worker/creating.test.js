import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { ownServer, sharedServer } from "../support/fixtures";

const server = sharedServer();

const keyed = (key = randomUUID()) => ({ headers: { "idempotency-key": key } });

const CREATIONS = [
  ["/groups", { name: "Family" }],
  ["/challenges", { game: "tiles", word: "crane" }],
  ["/sets", { title: "Week 1", game: "tiles", words: [{ word: "crane" }] }],
  ["/games", { game: "hangman" }],
  ["/games", { game: "hangman", ranked: true }],
  ["/recovery/link", { replace: true }],
];

test.each(CREATIONS)(
  "%s %j makes one thing under one key, even if the cookie was in the lost reply",
  async (path, body) => {
    const [lost, player, key] = [server.player(), server.player(), keyed()];
    const first = await lost.ok("POST", path, body, key);
    expect(await player.ok("POST", path, body, key)).toEqual(first);
    expect(await player.ok("POST", path, body, key)).toEqual(first);
    expect(player.cookie).toBe(lost.cookie);
    expect(await player.ok("POST", path, body, keyed())).not.toEqual(first);
  },
);

test("a key used with other settings makes another game, so an unranked one cannot show a ranked one's word", async () => {
  const [player, key] = [await server.player().named("Ada"), keyed()];
  const unranked = await player.start({ game: "tiles" }, key);
  expect((await player.start({ game: "tiles", ranked: true }, key)).id).not.toBe(unranked.id);
});

test("a key short enough to guess is refused", async () => {
  expect((await server.player().send("POST", "/groups", { name: "Family" }, keyed("1"))).code).toBe("bad_request");
});

test("a maker who has left a group does not get its invitation by making it again", async () => {
  const [maker, key] = [server.player(), keyed()];
  const { id, invite } = await maker.ok("POST", "/groups", { name: "Family" }, key);
  await server.player().ok("POST", "/groups/join", { invite });
  const you = (await maker.get(`/groups/${id}`)).members.find((member) => member.isYou);
  await maker.ok("DELETE", `/groups/${id}/members/${you.id}`);
  expect((await maker.send("POST", "/groups", { name: "Family" }, key)).code).toBe("not_found");
});

test.each([
  ["POST", "/groups/join", 1],
  ["POST", "/groups", 2],
  ["POST", "/recovery/link", 1],
  ["PUT", "/me", 1],
])("%s %s, overtaken by the player's own deletion, names that as the cause", async (method, path, checks) => {
  const own = await ownServer();
  const { invite } = await own.player().ok("POST", "/groups", { name: "Family" });
  const player = await own.player().named("Ada");
  await own.control({ holding: true });
  const writing = player.send(
    method,
    path,
    { invite, name: "Grace" },
    { faults: { d1: [...Array(checks).fill("ok"), "held"] } },
  );
  let calls = 0;
  await expect.poll(async () => (calls += (await own.control({ atOnce: true })).d1Calls)).toBe(checks + 1);
  await own.player(player.cookie).ok("DELETE", "/me");
  await own.control({ holding: false });
  expect((await writing).code).toBe("player_deleted");
});
