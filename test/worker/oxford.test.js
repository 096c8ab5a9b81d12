import { once } from "node:events";
import { createServer } from "node:http";
import { afterAll, beforeEach, expect, test } from "vitest";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { lexicon } from "../support/words";

const ENTRY = {
  results: [
    {
      lexicalEntries: [
        { lexicalCategory: { id: "noun" }, entries: [{ senses: [{}, { definitions: ["an Oxford sense"] }] }] },
      ],
    },
  ],
};
const SILENCE = () => {};
const replying =
  (status, body = {}) =>
  (response) =>
    response.writeHead(status).end(typeof body === "string" ? body : JSON.stringify(body));

let answer;
let asked;
const mock = createServer((request, response) => {
  asked.push({ url: request.url, id: request.headers.app_id, key: request.headers.app_key });
  answer(response);
}).listen(0, "127.0.0.1");
await once(mock, "listening");
afterAll(() => mock.close().closeAllConnections());
beforeEach(() => {
  [answer, asked] = [replying(200, ENTRY), []];
});

const OXFORD_BASE_URL = `http://127.0.0.1:${mock.address().port}/api/v2/`;
const bindings = { OXFORD_APP_ID: "id", OXFORD_APP_KEY: "key", OXFORD_BASE_URL };
const server = sharedServer({ bindings });

const TROUBLE = [
  ...[401, 403, 429, 500, 502, 503, 504].map((status) => [status, replying(status)]),
  ["a redirect", (response) => response.writeHead(302, { location: "/elsewhere" }).end()],
  ["an HTML page", replying(200, "<html>")],
  ["a dropped connection", (response) => response.destroy()],
  ["silence", SILENCE],
  ["half a reply", (response) => response.writeHead(200).write("{")],
];

test("only a guess that our list lacks is looked up, and the answer only after the end, and nothing is stored", async () => {
  const player = server.player();
  const game = await player.play(await player.start(DAILY), ["frogs", "rizzy"]);
  expect(asked).toEqual([{ url: "/api/v2/words/en-gb?q=rizzy", id: "id", key: "key" }]);
  const word = await server.answerOf(game);
  expect((await player.attempt(game, word, { faults: { d1: ["down"] } })).status).toBe(503);
  expect(asked).toHaveLength(1);

  const end = await player.guess(game, word);
  expect(end).toMatchObject({
    definitions: [{ partOfSpeech: "noun", text: "an Oxford sense" }],
    definitionSource: "oxford",
  });
  await server.control();
  expect(
    JSON.stringify([await server.query("SELECT * FROM games"), atob((await server.kv.get(end.id)).split(".")[1])]),
  ).not.toContain("Oxford");
});

test("a word that counted is not refused when it is sent again during an outage", async () => {
  const player = server.player();
  const game = await player.start(DAILY);
  const counted = await player.guess(game, "rizzy");
  answer = replying(503);
  expect(await player.guess(game, "rizzy")).toEqual(counted);
});

test("404 means that it is not a word", async () => {
  answer = replying(404);
  const player = server.player();
  expect((await player.attempt(await player.start(DAILY), "rizzy")).body.error).toEqual({
    code: "not_a_word",
    message: "RIZZY is not in the word list.",
  });
});

test.each(TROUBLE)("%s costs no try, and the definition is the built-in one", async (_, trouble) => {
  answer = trouble;
  const player = server.player();
  const game = await player.start(DAILY);
  expect((await player.attempt(game, "rizzy")).body.error.message).toContain("the dictionary could not be asked");
  const end = await player.guess(game, await server.answerOf(game));
  expect(end).toMatchObject({
    score: 1,
    definitions: lexicon.define(end.answer),
    definitionSource: lexicon.definitionSource(end.answer),
  });
});

test.each([
  [{}, "the pack"],
  [{ results: [{}] }, "the pack"],
  [{ results: [{ lexicalEntries: [{ entries: null }] }] }, "the pack"],
  [{ results: [{ lexicalEntries: [{ entries: [{ senses: [{ definitions: ["no part of speech"] }] }] }] }] }, "oxford"],
])("with fields missing, %j accepts the word and defines it from %s", async (body, source) => {
  answer = replying(200, body);
  const player = server.player();
  const end = await player.resign(await player.guess(await player.start(DAILY), "rizzy"));
  const definitionSource = source === "oxford" ? source : lexicon.definitionSource(end.answer);
  expect(end).toMatchObject({ score: 1, definitionSource });
});

test("the sandbox's 404 proves nothing beyond the letter A", async () => {
  answer = replying(404);
  const player = (
    await ownServer({ bindings: { ...bindings, OXFORD_BASE_URL: `${OXFORD_BASE_URL}sandbox` } })
  ).player();
  const game = await player.start(DAILY);
  expect((await player.attempt(game, "rizzy")).body.error.message).toContain("could not be asked");
  expect((await player.attempt(game, "azzzz")).body.error.message).not.toContain("could not be asked");
});

test("nothing is asked about another language", async () => {
  const player = server.player();
  const game = await player.start({ ...DAILY, language: "es" });
  expect((await player.attempt(game, "rizzy")).code).toBe("not_a_word");
  await player.resign(game);
  expect(asked).toEqual([]);
});

test("without the keys, nothing is asked", async () => {
  const player = (await ownServer({ bindings: { OXFORD_BASE_URL } })).player();
  const game = await player.start(DAILY);
  expect((await player.attempt(game, "rizzy")).code).toBe("not_a_word");
  await player.resign(game);
  expect(asked).toEqual([]);
});

test("a daily's phrase is looked up whole", async () => {
  const [maker, player] = [server.player(), server.player()];
  const made = { title: "Ours", game: "hangman", firstDay: TODAY, words: [{ word: "Q&A #b" }] };
  const { code } = await maker.ok("POST", "/sets", made);
  await player.resign(await player.start({ game: "hangman", set: code, day: TODAY }));
  expect(asked.map(({ url }) => new URL(url, OXFORD_BASE_URL).searchParams.get("q"))).toEqual(["q&a #b"]);
});
