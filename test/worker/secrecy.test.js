import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownServer } from "../support/fixtures";
import { wrongGuesses } from "../support/player";
import { listen, openRoom } from "../support/rooms";
import { recordOf, ROOT, SECRET, TODAY } from "../support/server";
import { lexicon, range, wordsOf } from "../support/words";

/** Everything in a reply, with each run of base 64 also decoded. */
function readable({ body, headers }) {
  const text = JSON.stringify([body, [...headers]]);
  return [
    text,
    ...(text.match(/[\w-]{16,}/g) ?? []).map((run) => Buffer.from(run, "base64url").toString("latin1")),
  ].join("\n");
}

test("no reply during a game, and no file served to the page, gives away the answer", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  const { challenge } = await server.player().ok("POST", "/challenges", { game: "hangman", word: "xylophone" });
  const kinds = [
    DAILY,
    { game: "hangman", day: TODAY },
    { game: "tiles", day: addDays(TODAY, -9) },
    { game: "hangman", challenge },
  ];

  for (const settings of kinds) {
    const replies = [await player.send("POST", "/games", settings)];
    const answer = await server.answerOf(replies[0].body);
    for (const guess of wrongGuesses(replies[0].body, answer).slice(0, 3))
      replies.push(await player.attempt(replies.at(-1).body, guess));
    const game = replies.at(-1).body;
    await server.control();
    replies.push(
      await player.attempt(game, "7"),
      await player.attempt(replies[0].body, game.turns[1].guess),
      await player.send("POST", `/games/${game.id}/review`, { state: game.state, turn: 1 }),
      await player.send("POST", `/games/${game.id}/reviews`, { state: game.state }),
      await player.send("POST", `/games/${game.id}/route`, { state: game.state }),
      ...(await Promise.all(
        [`/games/${game.id}`, "/me", "/me/today", "/me/data", "/leaderboard"].map((path) => player.send("GET", path)),
      )),
    );
    const seen = replies.map(readable).join("\n");
    const { salt } = await player.resign(game);
    for (const secret of [answer, salt, SECRET]) expect(seen).not.toContain(secret);
    expect(Object.keys(recordOf(game.state)).join(" ")).toBe(
      "challenge date day edition evil game id keyId length limit player ranked resigned strict strikes turns version",
    );
  }

  // The page's texts and notices use some answers, as any text would, but hold no list.
  const folder = join(ROOT, "dist/web");
  const all = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const files = all.filter((file) => file.parentPath !== join(folder, "api/packs"));
  // The packs are assets too, but under /api, where every request goes to the Worker.
  const packs = all.filter((file) => !files.includes(file)).map(({ name }) => name);
  const disguised = ["//api/packs/", "/%61pi/packs/", "/api%2Fpacks/"].map((prefix) => prefix + packs[0]);
  for (const path of [...packs.map((name) => `/api/packs/${name}`), ...disguised]) {
    const { headers } = await fetch(server.url + path);
    expect([path, headers.get("content-type")]).toEqual([path, expect.stringMatching(/json|html/)]);
  }
  const texts = files.map((file) => readFileSync(join(file.parentPath, file.name), "latin1").toLowerCase());
  const served = [...new Set(texts.join("\n").match(/[a-z]{5,}/g))].join();
  for (const length of range(5, 10)) {
    const answers = wordsOf(lexicon.current.list(length));
    expect(answers.filter((word) => served.includes(word)).length / answers.length).toBeLessThan(0.25);
  }
  expect(files.filter((file) => /\.(bin|map|txt)$/.test(file.name) && !/^(licences|robots)/.test(file.name))).toEqual(
    [],
  );
});

test("nothing that a pupil is sent during Spell, alone or in a room, has the word", async () => {
  const server = await ownServer();
  const [teacher, ana] = [server.player(), server.player()];
  const words = [{ word: "Xylophone" }, { word: "xylophones", hint: "Xylophones are struck" }];
  const { code } = await teacher.ok("POST", "/sets", { title: "Music", game: "spell", words });
  const replies = [await ana.send("POST", "/sets/join", { code, name: "Ana" })];
  async function play(settings, guesses) {
    replies.push(await ana.send("POST", "/games", { game: "spell", ...settings }));
    for (const guess of guesses) replies.push(await ana.attempt(replies.at(-1).body, guess));
    const game = replies.at(-1).body;
    expect(game.turns).toHaveLength(guesses.length);
    replies.push(
      await ana.attempt(game, guesses[0]),
      await ana.send("GET", `/games/${game.id}`),
      await ana.send("POST", `/games/${game.id}/route`, { state: game.state }),
    );
  }
  for (const index of words.keys()) await play({ set: code, index }, ["xylofone", "zylophone"]);
  replies.push(
    await ana.send("POST", "/games", { game: "spell", set: code, index: 0, practice: true }),
    await ana.send("POST", "/sets/open", { code }),
    await ana.send("GET", "/me/data"),
    await ana.send("GET", `/me/pupils/${replies[0].body.pupil}`),
  );

  for (const together of [false, true]) {
    const room = await openRoom(server, { game: "spell", set: code, together }, 1, teacher);
    await room.join("Ana", ana);
    const live = await listen(server, ana, room.code);
    expect((await room.start()).dictation).toBe("Xylophone");
    // She is out of tries while another still plays.
    if (together) replies.push(await ana.send("POST", `${room.path}/votes`, { guess: "xylofone" }));
    else await play({ room: room.code }, ["xylofone", "zylophone", "x"]);
    await expect.poll(() => live.latest().done).toBe(1);
    live.socket.terminate();
    replies.push(await ana.send("GET", room.path), { body: live.texts, headers: [] });
  }
  expect(replies.map(readable).join("\n")).not.toMatch(/xylophone/i);
});

test("logs are JSON and hold no answer, key, cookie, state or recovery secret", async () => {
  const server = await ownServer();
  const player = await server.player().named("Ada");
  const game = await player.start(DAILY);
  const answer = await server.answerOf(game);
  const { secret } = await player.ok("POST", "/recovery/link", {});
  const down = { faults: { kv: "down", d1: ["down"] } };
  await player.attempt(game, answer, down);
  await player.send("POST", "/recovery", { secret }, down);
  await player.send("POST", `/games/${game.id}/guesses`, `{"state":"${game.state}","guess":${answer}}`);
  await player.guess(game, answer, { faults: { kv: "quota" } });

  await expect.poll(() => server.logs.map((line) => JSON.parse(line).service)).toEqual(["d1", "d1", "kv"]);
  for (const hidden of [answer, SECRET, recordOf(game.state).player, game.state, secret])
    expect(server.logs.join()).not.toContain(hidden);
});
