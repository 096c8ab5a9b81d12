// Whole games under random faults. SIMULATED_GAMES=10000 runs the long form, and SEED another history.

import { expect } from "vitest";
import { boardColumn } from "../../worker/common/leaderboard-key";
import { RULES } from "../../worker/engine/games";
import { MODES } from "../../worker/engine/games/variant";
import { seededRandom, shuffle } from "../../worker/engine/search/random";
import { LANGUAGE_CODES, LANGUAGES } from "../../worker/words/languages";
import { untriedLetters } from "./bots";
import { TODAY } from "./server";
import { lexiconOf, pick, range, wordsOf } from "./words";

const GAMES = Number(process.env.SIMULATED_GAMES ?? 100);
const GAMES_A_SERVER = 100;
const AT_ONCE = 10;
export const ISOLATES = 12;
export const ROUNDS = range(1, Math.ceil(GAMES / GAMES_A_SERVER));
/** How many of a round's games have started when the key changes. */
const KEY_CHANGES_AT = 60;
const WORDS = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, wordsOf(lexiconOf(code).current.list(5))]));

const history = (game) => game.turns.map((turn) => JSON.stringify(turn));

/** One player's game. Returns the last reply, having checked every reply on the way against it. */
async function simulate({ server, sets, ownDaily, isolate, seen }, random) {
  const player = server.player();
  const shown = [];
  const chance = (probability) => random() < probability;
  const d1 = () => (chance(0.75) ? "ok" : pick(["down", "overloaded", "passing", "lostReply"], random));
  const room = () => (chance(0.8) ? "ok" : pick(["down", "lostReply", "evicted", "asleep"], random));
  const kv = () => (chance(0.6) ? undefined : pick(["stale", "miss", "quota", "down"], random));

  const { game: name, evil: isEvil } = pick(MODES, random);
  const variant = { game: name, evil: isEvil, language: chance(0.5) ? "en" : pick(LANGUAGE_CODES, random) };
  const kind = pick(
    [{ day: TODAY }, { day: TODAY }, { ranked: true }, {}, { day: "2026-07-01" }, "set", "room", ownDaily],
    random,
  );
  const set = kind === "set" && pick(sets, random);
  const settings = set ? { game: set.game, set: set.code, index: 0 } : { ...variant, ...(kind !== "room" && kind) };

  async function send(method, path, body) {
    const reply = await player.send(method, path, body, {
      faults: { isolate: isolate(random), kv: kv(), d1: [d1(), d1(), d1()], room: [room(), room()] },
    });
    seen.add(reply.code ?? "ok");
    expect([undefined, "unavailable", "stale", "not_found", "bad_state"]).toContain(reply.code);
    expect(Object.keys(reply.status === 200 ? {} : reply.body).filter((key) => key !== "error")).toEqual(
      reply.code === "stale" ? ["game"] : [],
    );
    const game = reply.code === "stale" ? reply.body.game : reply.body.state && reply.body;
    if (game?.ranked || game?.room) shown.push(game);
    return { ...reply, game };
  }
  async function insist(...request) {
    const reply = await send(...request);
    return reply.code === "unavailable" ? insist(...request) : reply;
  }

  await insist("PUT", "/me", { name: "Sim" });
  if (set) await insist("POST", "/sets/join", { code: set.code, name: "Sim" });
  if (kind === "room") {
    settings.room = (await insist("POST", "/rooms", { ...variant, seconds: 900 })).body.code;
    await insist("POST", `/rooms/${settings.room}/join`, { name: "Sim" });
    await insist("POST", `/rooms/${settings.room}/start?round=0`);
  }
  const states = [(await insist("POST", "/games", settings)).game];
  const { id, evil, language = "en" } = states[0];
  const hasOneHistory = states[0].ranked || kind === "room";
  const answers = evil ? [] : await server.answersOf(states[0]);

  function move(game) {
    if (chance(0.03)) return ["POST", `/games/${id}/resign`, { state: game.state }];
    const fresh = (guesses) => guesses.filter((guess) => !game.turns.some((turn) => turn.guess === guess));
    const [good, any] =
      game.game === "hangman"
        ? [[...answers.join("")], untriedLetters(game.turns, LANGUAGES[language].alphabet.letters)]
        : [answers, shuffle([...WORDS[language]], random, 12).slice(0, 12)];
    const guess = pick(
      fresh(!evil && chance(game.game === "tiles" || game.game === "spell" ? 0.25 : 0.7) ? good : any),
      random,
    );
    return ["POST", `/games/${id}/guesses`, { state: game.state, guess }];
  }

  while (states.at(-1).status === "playing") {
    const game = states.at(-1);
    const request = move(game);
    const others = [
      chance(0.15) && send(...request),
      chance(0.15) && send(...move(game)),
      chance(0.1) && send(...move(pick(states, random))),
      chance(0.1) && send("GET", `/games/${id}`),
      chance(0.03) && send(request[0], request[1], { ...request[2], state: game.state.replace(".e", ".f") }),
    ];
    const [reply] = await Promise.all([insist(...request), ...others]);
    expect(reply.code === undefined || ((hasOneHistory || game.day !== null) && reply.code === "stale")).toBe(true);
    // A past day's move that D1 never saw gives way to one that it did.
    const counted = states.findLast((state) => !state.unsaved);
    if (!reply.game.unsaved) expect(history(reply.game).slice(0, counted.turns.length)).toEqual(history(counted));
    states.push(reply.game);
  }

  const end = states.at(-1);
  await send(...move(pick(states.slice(0, -1), random)));
  const resumed = await insist("POST", `/games/${id}/resume`, { state: (hasOneHistory ? states[0] : end).state });
  if (!end.unsaved) expect({ ...resumed.game, unsaved: undefined }).toEqual(end);
  // One history: every clue that left the server, to any tab, is a counted move.
  for (const game of shown) {
    expect(history(game)).toEqual(history(end).slice(0, game.turns.length));
    expect(game.status === "playing" ? game.answer : game).toEqual(game.status === "playing" ? undefined : end);
  }
  if (kind === "room") {
    const { round, players } = (await insist("GET", `/rooms/${settings.room}`)).body;
    const points = end.status === "won" ? end.limit + 1 - end.score : 0;
    expect({ round, players }).toMatchObject({ round: 1, players: [{ points, status: end.status }] });
  }
  return end;
}

/** Checks that no move is lost, rewound or listed twice. Returns the games as they ended. */
export async function simulateRound(server, round) {
  const teacher = server.player();
  const words = [{ word: "árbol" }];
  const sets = [];
  for (const game of ["hangman", "spell"])
    sets.push({ game, ...(await teacher.ok("POST", "/sets", { title: "Uno", game, language: "es", words })) });
  const daily = await teacher.ok("POST", "/sets", {
    title: "Dos",
    game: "tiles",
    language: "es",
    firstDay: TODAY,
    words,
  });
  const ownDaily = { game: "tiles", evil: false, set: daily.code, day: TODAY };
  const stored = async (query) =>
    (await server.query(query)).flatMap(({ board, score, players }) => Array(players ?? 1).fill(`${board} ${score}`));
  const BOARDS = "(board LIKE 'daily:%' OR board LIKE 'open:%')";
  const filed = async () => ({
    listed: await stored(`SELECT board, score FROM results WHERE listed AND named AND ${BOARDS}`),
    tallied: await stored(`SELECT board, score, players FROM tallies WHERE ${BOARDS}`),
    lost: await stored(`SELECT board, score FROM results WHERE NOT won AND ${BOARDS}`),
  });
  const before = await filed();
  await server.control({ oneWriteASecond: true, speed: 25 });
  const seen = new Set();
  const ends = [];
  let started = 0;
  // Two isolates serve at a time. Moving on to a cold one is a restart in the middle of other games.
  const isolate = (random) => Math.floor((ends.length / GAMES_A_SERVER) * (ISOLATES - 1)) + Math.floor(random() * 2);
  await Promise.all(
    range(1, AT_ONCE).map(async () => {
      while (started < GAMES_A_SERVER) {
        const random = seededRandom(Number(process.env.SEED ?? 1), `${round}:${started++}`);
        if (started === KEY_CHANGES_AT) await server.changeKey("the next key");
        ends.push(await simulate({ server, sets, ownDaily, isolate, seen }, random));
      }
    }),
  );

  const counted = ends.filter((end) => end.ranked && !end.set);
  const told = (status) =>
    counted
      .filter((end) => end.status === status)
      .map((end) => `${boardColumn(end.day ? "daily" : "open", end)} ${end.score}`);
  const added = { listed: told("won"), tallied: told("won"), lost: told("lost") };
  for (const [kind, rows] of Object.entries(await filed()))
    expect([kind, rows.toSorted()]).toEqual([kind, [...before[kind], ...added[kind]].toSorted()]);

  const climbs = await server.query("SELECT game, ladder.points FROM ladder JOIN ladder_days USING (player, board)");
  for (const end of counted.filter(({ day, evil }) => !day && !evil)) {
    const due = end.status === "won" ? RULES[end.game].defaultLimit + 1 - end.score : 0;
    const points = climbs.filter(({ game }) => game === end.id).reduce((sum, climb) => sum + climb.points, 0);
    expect(points).toBe(due);
  }
  for (const { id, code } of sets)
    expect((await teacher.get(`/sets/${id}/results`)).players).toHaveLength(
      ends.filter((end) => end.set === code).length,
    );
  const atOwn = ends.filter((end) => end.set === daily.code);
  expect((await teacher.get(`/sets/${daily.id}/calendar`)).days).toMatchObject([
    { played: atOwn.length, won: atOwn.filter((end) => end.status === "won").length },
  ]);
  expect([...seen]).toEqual(expect.arrayContaining(["ok", "unavailable", "stale", "bad_state"]));
  return ends;
}
