import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { openRoom } from "../support/rooms";
import { faultsOn } from "./audit";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const textOf = (page) => page.locator("main").textContent();
const heard = (page) => page.locator("#app > [role=status]").textContent();
const comeBack = (page) => page.evaluate(() => dispatchEvent(new Event("focus")));
const saves = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("mystery-word:games")));

async function submit(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

async function join(page, code, name) {
  await page.goto(`/r/${code}`);
  await submit(page, "Your name", name);
  await page.sees("How to play");
  return page;
}

/** Moves the server's clock to the round's start. A page reads it again when its player returns. */
async function skipCountdown(host, code, pages) {
  await expect.poll(async () => (await host.get(`/rooms/${code}`)).phase).toBe("playing");
  const { startsAt, now } = await host.get(`/rooms/${code}`);
  await server.control({ now: new Date(Math.max(startsAt, now + 50)).toISOString(), atOnce: true });
  await Promise.all(pages.map(comeBack));
}

test("a race through a set, from the presenter's set-up to the podium, a rematch and the teacher's table", async () => {
  const teacher = server.player();
  const words = [
    { word: "planet", hint: "It circles a star" },
    { word: "comet", hint: "It has a tail" },
  ];
  const set = await teacher.ok("POST", "/sets", { title: "Space", game: "tiles", words });
  const [screen, ana] = [await profile(server), await profile(server, { ...PHONE, now: "2031-03-03T03:03:03Z" })];
  await screen.become(teacher);
  await screen.goto(`/sets/${set.id}`);
  await screen.link("Play it live").click();
  await screen.sees("2 rounds");
  expect(await faultsOn(screen)).toEqual([]);
  await screen.button("Open the room").dblclick();
  const code = (await screen.locator(".code").textContent()).replace(" ", "");

  await ana.goto("/r");
  await submit(ana, "Have a code", "welcome");
  await ana.sees("That is not a room's code");
  await submit(ana, "Have a code", code.slice(0, 6) + (code.endsWith("B") ? "C" : "B"));
  await submit(ana, "Your name", "Ana");
  await ana.sees("No room has this code");
  await submit(ana, "Have a code", code.toLowerCase());
  await ana.button("Join").waitFor();
  expect(await faultsOn(ana)).toEqual([]);
  await ana.button("Join").click();
  const ben = await join(await profile(server), code, "Ben");
  await Promise.all([screen.sees("Ben"), ana.sees("Ben")]);
  expect([await faultsOn(screen), await faultsOn(ana)]).toEqual([[], []]);

  await screen.button("Start the game").dblclick();
  await ana.sees("Get ready");
  await skipCountdown(teacher, code, [screen, ana, ben]);
  await Promise.all([ana.ready(), ben.ready(), screen.sees("It circles a star")]);
  expect(await heard(ana)).toBe("Round 1 has begun. It circles a star");
  expect(await ana.getByRole("timer").textContent()).toMatch(/^(2:00|1:\d\d)$/);
  await ben.enter("plants");
  await expect.poll(() => ana.locator(".rivals i").count()).toBe(6);
  expect(await heard(ana)).toBe("Round 1 has begun. It circles a star");
  await ana.button("Give up").click();
  await ana.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
  await Promise.all([ana.sees("The answer comes when the round ends"), screen.sees("1 of 2 finished")]);
  for (const page of [ana, screen]) expect(await textOf(page)).not.toMatch(/plan/i);
  expect([await faultsOn(screen), await faultsOn(ana), await faultsOn(ben)]).toEqual([[], [], []]);

  await ben.reload();
  await ben.sees("5 tries left");
  await ben.enter("planet");
  await Promise.all([ana.sees("Fair play checked"), ben.link("Review").waitFor(), screen.sees("planet")]);
  await expect.poll(() => heard(ben)).toMatch(/^Round 1 is over. The word was planet. Place 1 of 2 · 5 points.$/i);

  await screen.button("Next round").click();
  await skipCountdown(teacher, code, [screen, ana, ben]);
  await ana.ready();
  await ana.enter("comet");
  await screen.sees("1 of 2 finished");
  await screen.button("End the round").click();
  await screen.button("End it now").click();
  await ana.button("Share").click();
  await expect.poll(ana.clipboard).toContain("🥇 Place 1 of 2 · 6 points");
  expect(await ana.clipboard()).not.toMatch(new RegExp(`planet|comet|${code}`, "i"));
  await expect.poll(() => screen.locator(".podium li").allTextContents()).toEqual(["1 6 pointsAna", "2 5 pointsBen"]);
  expect([await faultsOn(screen), await faultsOn(ana)]).toEqual([[], []]);

  await screen.button("Rematch").click();
  await skipCountdown(teacher, code, [ana]);
  await ana.sees("6 tries left");
  expect(await ana.rows()).toEqual([]);
  await screen.button("Manage players").click();
  await screen.button("Remove Ben").click();
  await screen.button("Remove").click();
  await ben.sees("The host has removed you");
  await screen.button("Lock the room").click();
  await screen.sees("The room is locked");
  await ben.context().clearCookies();
  await ben.reload();
  await submit(ben, "Your name", "Benny");
  await ben.sees("The host has locked this room");

  await screen.goto(`/sets/${set.id}`);
  await screen.button("Ana (in a room)").waitFor();
  const csv = await screen.request.get(`/api/sets/${set.id}/results?format=csv`);
  expect(await csv.text()).toContain("Ana (in a room),1,");
});

test("together: a vote can be backed with a tap, and one whose reply was lost is not played on the next turn", async () => {
  const room = await openRoom(server, { together: true, evil: true, rounds: 1 }, 1);
  const [rival] = room.players;
  const ana = await join(await profile(server, PHONE), room.code, "Ana");
  await room.start();
  await comeBack(ana);
  await ana.sees("words fit");
  expect(await ana.button("Give up").count()).toBe(0);
  await rival.ok("POST", `${room.path}/votes`, { guess: "crane" });
  await ana.button("CRANE: 1 vote").waitFor();
  expect(await faultsOn(ana)).toEqual([]);
  await ana.enter("zzzzz");
  await ana.button("Suggest it").waitFor();

  await ana.route("**/votes", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await ana.button("CRANE: 1 vote").click();
  await ana.sees("5 tries left");
  expect(await ana.button("Suggest it").count()).toBe(0);
  for (const _ of "zzzzz") await ana.keyboard.press("Backspace");
  await expect.poll(ana.rows).toEqual(["crane"]);
  await ana.enter("moist");
  await ana.sees("Your vote: MOIST");
  await ana.goto("/home");
  await ana.getByRole("link", { name: "Back to room" }).click();
  await ana.sees("Your vote: MOIST");
  expect((await room.look()).shared).toMatchObject({ votes: [{ guess: "moist", count: 1 }], game: { score: 1 } });
  await room.host.ok("POST", `${room.path}/end`);
  await ana.sees("The room has 0 points");
  await ana.getByRole("heading", { name: "Not solved in time" }).waitFor();
  expect(await faultsOn(ana)).toEqual([]);
});

test("with WebSockets blocked, a room is played by asking, and its games push no daily out of the browser", async () => {
  const room = await openRoom(server, { game: "hangman", rounds: 1 }, 1);
  const ana = await profile(server, { now: null });
  await ana.clock.install();
  await ana.routeWebSocket(/live$/, (socket) => socket.close());
  await join(ana, room.code, "Ana");
  await ana.evaluate(() => {
    const save = { id: "", state: "", progress: 0, over: false, unanswered: [] };
    const dailies = Array.from({ length: 40 }, (_, day) => ({ ...save, path: `/daily/tiles/${day}` }));
    localStorage.setItem("mystery-word:games", JSON.stringify(dailies));
  });
  async function afterPolling(text) {
    await expect.poll(() => ana.clock.fastForward(4000).then(() => textOf(ana))).toContain(text);
  }

  await room.start();
  await afterPolling("misses left");
  await ana.keyboard.press("e");
  await expect.poll(async () => (await room.look()).players[1].grid.join("")).toHaveLength(1);
  await room.players[0].resign(await room.enter(room.players[0]));
  await afterPolling("1 of 2 finished");
  expect(await saves(ana)).toHaveLength(41);

  await room.wait(120);
  await afterPolling("Nobody scored this time");
  await afterPolling("Fair play checked");
  await server.control({ now: new Date((await room.look()).now + 60_000).toISOString() });
  await afterPolling("The host is away, so you can start");
});

test("a dropped socket is opened again, and the page then stops asking", async () => {
  const room = await openRoom(server, {}, 0);
  const ana = await profile(server, { now: null });
  const sockets = [];
  await ana.clock.install();
  await ana.routeWebSocket(/live$/, (socket) => sockets.push(socket) && socket.connectToServer());
  await join(ana, room.code, "Ana");
  await room.join("Ben");
  await ana.sees("Ben");
  await sockets[0].close({ code: 1012 });
  await expect.poll(() => ana.clock.fastForward(500).then(() => sockets.length)).toBe(2);
  await room.join("Cai");
  await ana.sees("Cai");

  const asked = [];
  ana.on("request", (request) => request.url().includes("/api/rooms") && asked.push(request.url()));
  await ana.clock.fastForward(5000);
  await room.join("Dee");
  await ana.sees("Dee");
  expect(asked).toEqual([]);
});

test("a host who plays on a short phone is called back from a review, ends a round, and is told when the room closes", async () => {
  const host = await server.player().named("Ana");
  const ana = await profile(server, { ...PHONE, viewport: { width: 320, height: 568 } });
  await ana.become(host);
  await ana.goto("/home");
  await ana.getByRole("link", { name: "Start a room" }).click();
  await ana.button("Open the room").click();
  await expect.poll(() => ana.getByLabel("Your name").inputValue()).toBe("Ana");
  await submit(ana, "Your name", "Annie");
  await ana.button("Start the game").click();
  const code = ana.url().split("/").at(-1);
  await skipCountdown(host, code, [ana]);
  await ana.ready();
  await ana.enter("vexed");
  await ana.sees("5 tries left");
  expect(await faultsOn(ana)).toEqual([]);

  async function ringAfter(millis) {
    await server.control({ now: new Date((await host.get(`/rooms/${code}`)).now + millis).toISOString() });
    await server.room(code, "ring");
  }
  await ringAfter(121_000);
  await ana.link("Review").click();
  await ana.sees("Live room");
  await ana.link("Back to the room").click();
  await ana.button("Next round").waitFor();

  await ana.link("Review").click();
  await ana.sees("Live room");
  await host.ok("POST", `/rooms/${code}/start`);
  await ana.sees("Round 2 of 5");
  await skipCountdown(host, code, [ana]);
  await ana.button("End the round").click();
  await ana.button("End it now").click();
  await ana.button("Next round").waitFor();
  expect((await host.get("/me")).name).toBe("Ana");
  await ringAfter(13 * 3_600_000);
  await ana.sees("This room has closed");
});
