import { expect, test } from "vitest";
import { DAILY, serverFromV1, sharedServer } from "../support/fixtures";
import { NOON } from "../support/server";
import { range } from "../support/words";

const server = sharedServer();

async function groupOf(...names) {
  const players = await Promise.all(names.map((name) => server.player().named(name)));
  const { id, invite } = await players[0].ok("POST", "/groups", { name: " Mum & <Dad> " });
  for (const player of players.slice(1)) await player.ok("POST", "/groups/join", { invite });
  const members = async (player) => (await player.get(`/groups/${id}`)).members;
  const remove = async (player, name) =>
    player.send("DELETE", `/groups/${id}/members/${(await members(player)).find((member) => member.name === name).id}`);
  return { id, invite, players, members, remove };
}

test("members see colour grids without letters, and the week's table", async () => {
  const {
    id,
    players: [ada, bob],
  } = await groupOf("Ada", "Bob");
  await server.control({ now: "2026-12-23T12:00:00Z" });
  await bob.win({ game: "tiles", day: "2026-12-23" }, 5);
  await server.control({ now: NOON });
  await ada.win(DAILY, 1);
  const { grid, turns } = await bob.win(DAILY, 2);

  const group = await ada.get(`/groups/${id}?game=tiles`);
  expect(group).toMatchObject({
    name: "Mum & <Dad>",
    members: [
      { name: "Bob", wins: 2, total: 7 },
      { name: "Ada", wins: 1, isYou: true, isOwner: true },
    ],
  });
  expect(group.members[0].week.map((result) => result?.score ?? null)).toEqual([null, null, null, null, 5, null, 2]);
  expect(group.members[0].week[6].grid).toEqual(grid);
  for (const { guess } of turns) expect(JSON.stringify(group)).not.toContain(guess);
  expect((await server.player().send("GET", `/groups/${id}`)).code).toBe("not_found");
});

test("a group starts with the dailies that are asked for, or else with all", async () => {
  const ada = server.player();
  const dailiesOf = async (dailies) =>
    (await ada.get(`/groups/${(await ada.ok("POST", "/groups", { name: "Us", dailies })).id}`)).dailies;
  expect(await dailiesOf([{ game: "hangman" }, { game: "hangman" }])).toEqual([{ game: "hangman", evil: false }]);
  expect(await dailiesOf()).toHaveLength(5);
  expect((await ada.send("POST", "/groups", { name: "Us", dailies: [] })).code).toBe("bad_request");
  const { groups } = await ada.get("/groups");
  expect(groups.map(({ language, dailies }) => `${language} ${dailies.length}`).toSorted()).toEqual(["en 1", "en 5"]);
});

test("only the owner removes a member, which ends the old invitation", async () => {
  const {
    id,
    invite,
    remove,
    players: [ada, bob, cat],
  } = await groupOf("Ada", "Bob", "Cat");
  expect((await remove(bob, "Cat")).code).toBe("forbidden");
  expect((await remove(ada, "Cat")).status).toBe(200);
  expect((await cat.send("POST", "/groups/join", { invite })).code).toBe("expired_link");
  expect(await cat.ok("POST", "/groups/join", { invite: (await ada.get(`/groups/${id}`)).invite })).toMatchObject({
    size: 3,
  });
});

test("removing a member, or leaving, is safe to repeat", async () => {
  const {
    id,
    members,
    players: [ada, bob],
  } = await groupOf("Ada", "Bob", "Cat");
  const [adas, bobs, cats] = (await members(ada)).map((member) => `/groups/${id}/members/${member.id}`);
  await ada.ok("DELETE", cats, undefined, { faults: { d1: ["ok", "lostReply", "ok"] } });
  const { invite } = await ada.get(`/groups/${id}`);
  for (const [player, path] of [
    [ada, cats],
    [bob, bobs],
    [bob, bobs],
  ])
    expect(await player.ok("DELETE", path)).toEqual({ removed: true });
  expect((await bob.send("DELETE", adas)).code).toBe("not_found");
  expect(await ada.get(`/groups/${id}`)).toMatchObject({ invite, members: [{ name: "Ada" }] });
});

test("an owner who leaves hands the group on, and the last to leave ends it", async () => {
  const {
    invite,
    members,
    remove,
    players: [ada, bob],
  } = await groupOf("Ada", "Bob");
  await remove(ada, "Ada");
  expect(await members(bob)).toMatchObject([{ name: "Bob", isOwner: true }]);
  await remove(bob, "Bob");
  expect((await ada.send("POST", "/groups/preview", { invite })).code).toBe("expired_link");
  expect((await ada.send("POST", "/groups/preview", { invite: invite.slice(0, -3) })).code).toBe("not_found");
});

test("a group holds 100, however many rush at it, and joining twice counts once", async () => {
  const {
    invite,
    players: [ada],
  } = await groupOf("Ada");
  const replies = await Promise.all(range(1, 104).map(() => server.player().send("POST", "/groups/join", { invite })));
  expect(replies.map((reply) => reply.code).filter(Boolean)).toEqual(Array(5).fill("group_full"));
  expect(await ada.ok("POST", "/groups/join", { invite })).toMatchObject({ size: 100 });
});

test("a player has 20 groups at most", async () => {
  const { invite } = await groupOf("Ada");
  const player = server.player();
  for (const number of range(1, 20)) await player.ok("POST", "/groups", { name: `Group ${number}` });
  expect((await player.send("POST", "/groups", { name: "One more" })).code).toBe("too_many_groups");
  expect((await player.send("POST", "/groups/join", { invite })).code).toBe("too_many_groups");
  expect((await player.get("/groups")).groups).toHaveLength(20);
});

test("the cron deletes a group whose members have neither opened it nor played a daily for a year", async () => {
  const own = await serverFromV1();
  const makers = {};
  for (const name of ["Opened", "Played", "Forgotten", "Left"]) {
    const player = own.player();
    makers[name] = { player, ...(await player.ok("POST", "/groups", { name })) };
    await player.get(`/groups/${makers[name].id}`);
  }
  await makers.Left.player.ok("DELETE", "/me");
  async function groupsOn(day) {
    await own.control({ now: `${day}T12:00:00Z` });
    await own.cron();
    return (await own.query("SELECT name FROM groups ORDER BY name")).map(({ name }) => name);
  }

  expect(await groupsOn("2027-01-02")).toEqual(["Family", "Forgotten", "Opened", "Played"]);
  await makers.Opened.player.get(`/groups/${makers.Opened.id}`);
  await makers.Played.player.win({ game: "hangman", day: "2027-01-02" });
  expect(await groupsOn("2028-01-29")).toHaveLength(4);
  expect(await groupsOn("2028-01-30")).toEqual(["Family", "Opened", "Played"]);
  expect(await groupsOn("2028-02-07")).toEqual(["Opened", "Played"]);
  expect(await groupsOn("2029-03-06")).toEqual([]);
  for (const table of ["members", "former_members"]) expect(await own.query(`SELECT * FROM ${table}`)).toEqual([]);
});
