import { addDays, monthBefore } from "../../worker/common/days";
import { copyPupil, numbersTo, winEverything } from "../support/crowds";
import { startServer, TODAY } from "../support/server";
import { range, wordsOf } from "../support/words";
import { heading, percent, row, sum } from "./report";

const QUOTAS = { rowsRead: 5_000_000, rowsWritten: 100_000 };
/** What any request may cost without being charged to an allowance. */
const UNCHARGED = { rowsRead: 300, rowsWritten: 6 };

/** A client with three years of every daily, a full group and a full set, on a ladder with every total of points. */
async function dearestSite(server) {
  const player = await server.player().named("Ada");
  await player.win({ game: "tiles", day: TODAY }, 4);
  await winEverything(server, addDays(TODAY, -3 * 365), addDays(TODAY, -62));
  await server.query(
    `INSERT INTO games SELECT results.player, lower(hex(randomblob(16))), copy.board, results.day, results.day, record, copy.strict, status,
       turn, copy.score, copy.grid, first_move_at, copy.ended_at FROM results, (SELECT * FROM games LIMIT 1) AS copy`,
  );
  const group = await player.ok("POST", "/groups", { name: "Everyone" });
  for (const number of range(2, 100))
    await (await server.player().named(`Member ${number}`)).ok("POST", "/groups/join", { invite: group.invite });
  await winEverything(server, addDays(TODAY, -61), addDays(TODAY, -1));
  await server.query(
    `${numbersTo(279)} INSERT INTO tallies SELECT 'ladder:hangman:classic', '2026-12', n, 1 FROM numbers`,
  );

  const words = wordsOf(server.lexicon.current.list(5)).slice(0, 200);
  const set = await player.ok("POST", "/sets", { title: "All", game: "tiles", words: words.map((word) => ({ word })) });
  await player.ok("POST", "/sets/join", { code: set.code, name: "Ada" });
  for (const index of words.keys()) await player.start({ game: "tiles", set: set.code, index });
  await copyPupil(server, 499);
  const { id, challenge } = await player.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  await server.query(`${numbersTo(500)} INSERT INTO pupils SELECT ?, n, '', NULL, n, 0 FROM numbers`, id);
  await player.get("/me");
  return { player, group, set, challenge };
}

/** Repeats some work until it is refused, or `most` times. */
async function repeat(server, clients, most, work) {
  let [requests, isRefused] = [0, false];
  const as = (player) => async (method, path, body) => {
    const reply = await player.send(method, path, body, { headers: { "CF-Connecting-IP": "192.0.2.1" } });
    requests++;
    isRefused ||= reply.code === "rate_limited";
    return reply.body;
  };
  await server.query("DELETE FROM spending");
  await server.control();
  for (const number of range(1, most)) if (!isRefused) await work(as(clients()), number);
  return { requests, isRefused, ...(await server.control()) };
}

async function giveUp(send, settings, guess) {
  let game = await send("POST", "/games", settings);
  if (guess) game = await send("POST", `/games/${game.id}/guesses`, { state: game.state, guess });
  await send("POST", `/games/${game.id}/resign`, { state: game.state });
}

async function oneClient() {
  const server = await startServer();
  try {
    const { player, group, set, challenge } = await dearestSite(server);
    const [same, fresh] = [() => player, () => server.player()];
    const get = (path) => (send) => send("GET", path);
    const post = (path, body) => (send) => send("POST", path, body);
    let month = "2026-10";
    const rationed = [
      ["download", "A download", same, get("/me/data")],
      ["groups", "A group of 100", same, get(`/groups/${group.id}`)],
      [
        "groups",
        "Its earlier months",
        same,
        (send) => send("GET", `/groups/${group.id}?today=${(month = monthBefore(month))}-01`),
      ],
      ["groups", "A new player's new group", fresh, post("/groups", { name: "Mine" })],
      ["results", "A set's 100,000 results", same, get(`/sets/${set.id}/results`)],
      ["results", "Removing one of its pupils", same, (send) => send("DELETE", `/sets/${set.id}/players/gone`)],
      [
        "challenges",
        "A new player at a challenge with 500 attempts",
        fresh,
        post("/games", { game: "tiles", challenge }),
      ],
      ["joining", "A new player at a full set", fresh, post("/sets/join", { code: set.code, name: "Bo" })],
    ];
    const plain = [
      ["Stats", same, get("/me")],
      ["A rename", same, (send, number) => send("PUT", "/me", { name: `Ada ${number}` })],
      ["A month of the archive", same, get("/me/archive?month=2026-11")],
      ["The top ten", same, get("/leaderboard")],
      ["The ladder", same, get("/ladder?game=hangman")],
      ["A new challenge", same, post("/challenges", { game: "tiles", word: "crane" })],
      ["A new player's new set", fresh, post("/sets", { title: "Mine", game: "tiles", words: [{ word: "crane" }] })],
      ["A new player's daily, given up", fresh, (send) => giveUp(send, { game: "tiles", day: TODAY })],
      ["A new player's ladder game, given up", fresh, (send) => giveUp(send, { game: "tiles", ranked: true }, "cares")],
    ];

    const each = ({ requests, rowsRead, rowsWritten }) =>
      `${Math.round(rowsRead / requests)} read, ${(rowsWritten / requests).toFixed(1)} written`;
    const limited = [];
    for (const [kind, name, clients, work] of rationed) {
      const used = await repeat(server, clients, 5000, work);
      const share = Math.max(...Object.entries(QUOTAS).map(([use, quota]) => used[use] / quota));
      const outcome = `${each(used)}; refused at request ${used.requests}, with ${percent(share)} of a quota spent`;
      row(name, outcome, "", "a limit of its own", used.isRefused);
      limited.push({ kind, ...used });
    }
    const unlimited = [{ requests: 1, ...UNCHARGED }];
    for (const [name, clients, work] of plain) {
      unlimited.push(await repeat(server, clients, 20, work));
      row(`${name}: rows for each request`, each(unlimited.at(-1)));
    }

    // The client uses up every allowance in its dearest way, and then repeats the dearest request that has none.
    for (const [use, quota] of Object.entries(QUOTAS)) {
      const rate = Math.max(...unlimited.map((used) => used[use] / used.requests));
      const saved = (used) => Math.max(0, used[use] / rate - used.requests);
      const kinds = [...new Set(limited.map(({ kind }) => kind))];
      const best = kinds.map((kind) => Math.max(...limited.filter((used) => used.kind === kind).map(saved)));
      const requests = Math.floor(quota / rate - sum(best));
      row(`Fewest requests with which one client spends the day's ${use}`, requests, "", "10,000", requests >= 10_000);
    }
  } finally {
    await server.stop();
  }
}

/** A day of hourly runs. Every game has a move, which is the dearest case. */
async function backlog() {
  const server = await startServer();
  try {
    const player = server.player();
    await player.guess(await player.start({ game: "tiles", day: TODAY }), "cares");
    await server.query(
      `${numbersTo(99_999)} INSERT INTO games (player, id, board, day, opened_on, record, strict, turn, first_move_at)
       SELECT lower(hex(randomblob(16))), id, board, day, opened_on, record, strict, 1, first_move_at FROM numbers, games`,
    );
    for (const _ of range(1, 300)) await server.player().ok("POST", "/groups", { name: "Forgotten" });
    await server.control();
    const runs = [];
    for (const hour of range(0, 23)) {
      await server.control({ now: `2028-02-01T${`${hour}`.padStart(2, "0")}:17:00Z` });
      await server.cron();
      runs.push(await server.control());
    }
    for (const [use, quota] of Object.entries(QUOTAS)) {
      const total = sum(runs.map((used) => used[use]));
      row(
        `A day of the cron with 100,000 overdue games and 300 unused groups: ${use}`,
        total,
        quota,
        "a fifth at most",
        total <= quota / 5,
      );
    }
  } finally {
    await server.stop();
  }
}

export default async function quotas() {
  heading("Spending the free plan's D1 quotas");
  await oneClient();
  await backlog();
}
