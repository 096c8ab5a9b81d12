// The requests whose CPU time is measured. Each is a function that prepares one, off the clock.
import { addDays, dayAt, monthOf } from "../../worker/common/days";
import { LONGEST_HINT, MOST_KILOBYTES, MOST_WORDS } from "../../worker/common/limits";
import { copyPupil, numbersTo, winEverything } from "../support/crowds";
import { lexicon, range, wordsOf } from "../support/words";

const today = dayAt(Date.now());

const get = (path, player) => () => ({ path, player });
const post = (path, body, player) => ({ method: "POST", path, body, player });
const move = (player, { id, state }, guess) => post(`/games/${id}/guesses`, { state, guess }, player);

const HINT = "A hint of the greatest length. ".repeat(5).slice(0, LONGEST_HINT - 1) + ".";
const listOf = (count) =>
  wordsOf(lexicon.current.list(5))
    .slice(0, count)
    .map((word) => ({ word, hint: HINT }));
const pasteOf = (count) =>
  listOf(count)
    .map(({ word, hint }) => `${word}\t${hint}`)
    .join("\n");

/** Requests whose cost does not depend on what is stored. */
export async function playRequests(server) {
  const player = await server.player().named("Ada");
  const firstMove = (settings, guess) => async () => move(player, await player.start(settings), guess);
  const dailyMove = (settings, guess) => async () => {
    const newcomer = server.player();
    return move(newcomer, await newcomer.start({ game: "tiles", day: today, ...settings }), guess);
  };
  const reviewed = await player.resign(await player.play(await player.facing("tiles", "story"), ["crane", "moist"]));
  return {
    "An empty route": get("/_empty"),
    "`/me/today`": get("/me/today", player),
    "Starting a daily": () => post("/games", { game: "tiles", day: today }),
    "Starting a Portuguese daily": () => post("/games", { game: "tiles", day: today, language: "pt" }),
    "An unranked move": firstMove({ game: "tiles" }, "cares"),
    "A ranked move": dailyMove({}, "cares"),
    "A ranked evil move in Portuguese": dailyMove({ evil: true, language: "pt" }, "serra"),
    "An eight-letter evil Tiles move": firstMove({ game: "tiles", evil: true, length: 8 }, "reaction"),
    "An eight-letter evil Hangman move": firstMove({ game: "hangman", evil: true, length: 8 }, "e"),
    "A review": () => post(`/games/${reviewed.id}/reviews`, { state: reviewed.state, from: 2 }, player),
  };
}

/** A daily of 100 words for each of `scale`. */
async function fillCalendar(server, scale) {
  const maker = server.player();
  const [words, firstDay] = [listOf(100), addDays(today, -31)];
  const made = await maker.ok("POST", "/sets", { title: "Ours", game: "tiles", firstDay, words });
  for (const _ of range(2, scale)) await maker.ok("POST", `/sets/${made.id}/words`, { words });
  return { maker, ...made };
}

/** A teacher whose first set has 30 pupils for each of `scale`, who have played 20 words. */
async function fillSets(server, scale) {
  const teacher = server.player();
  const words = listOf(MOST_WORDS);
  const make = (list) => teacher.ok("POST", "/sets", { title: "Spellings", game: "tiles", words: list });
  const played = await make(words.slice(0, 20));
  const sets = [];
  for (const _ of range(2, 10 * scale)) sets.push(await make(words));
  const pupil = server.player();
  await pupil.ok("POST", "/sets/join", { code: played.code, name: "Sam" });
  for (const index of range(0, 19))
    await pupil.play(await pupil.start({ game: "tiles", set: played.code, index }), [
      "cares",
      "mints",
      words[index].word,
    ]);
  await copyPupil(server, 30 * scale - 1);
  return { teacher, played, sets };
}

async function cursorOfResults(player, cursor = "") {
  const { data, next } = await player.get(`/me/data/pages?cursor=${cursor}`);
  return data.results?.length > 0 ? cursor : cursorOfResults(player, encodeURIComponent(next));
}

/** Requests whose cost could grow with what is stored, on a site filled to a `scale` of 1 or 10. */
export async function storedRequests(server, scale) {
  const player = await server.player().named("Ada");
  await winEverything(server, addDays(today, -110 * scale), addDays(today, -61));
  const group = await player.ok("POST", "/groups", { name: "Everyone" });
  const members = await Promise.all(range(2, 10 * scale).map((number) => server.player().named(`Member ${number}`)));
  for (const member of members) await member.ok("POST", "/groups/join", { invite: group.invite });
  await winEverything(server, addDays(today, -60), today);
  await server.query(
    `${numbersTo(1000 * scale)} INSERT INTO players (id, name) SELECT lower(hex(randomblob(16))), 'Player ' || n FROM numbers`,
  );
  await server.query(
    `INSERT OR IGNORE INTO results SELECT id, copy.board, day, 1, 1 + abs(random() % 6), 60000, 0, 'off', 'GGGGG', 1, 1
     FROM players, (SELECT board, day FROM results WHERE day = ? AND board = 'daily:tiles:classic' LIMIT 1) AS copy`,
    today,
  );
  await server.query(
    "INSERT OR REPLACE INTO tallies SELECT board, day, score, count(*) FROM results WHERE day = ? GROUP BY board, score",
    today,
  );
  // Results that are played are summed up as they come, and these when they are first read.
  for (const path of ["/me", "/me/data/pages", `/groups/${group.id}`]) await player.get(path);

  const { teacher, played, sets } = await fillSets(server, scale);
  const daily = await fillCalendar(server, scale);
  const { entries } = await player.get("/leaderboard");
  for (const { ref } of entries.slice(0, scale)) await player.ok("POST", "/reports", { ref });
  for (const [index, { code }] of sets.slice(0, 5 * scale).entries())
    await members[index].ok("POST", "/reports", { set: code });

  return {
    "A leaderboard of 1,000 players": get("/leaderboard?perfect=apart", player),
    "A group of 10": get(`/groups/${group.id}`, player),
    "`/me/archive`, with 110 days of every daily": get(`/me/archive?month=${monthOf(addDays(today, -31))}`, player),
    "Its download: the first page": get("/me/data/pages", player),
    "Its download: a page of results": get(`/me/data/pages?cursor=${await cursorOfResults(player)}`, player),
    "The page's list of 10 full sets": get("/sets/summaries", teacher),
    "The same from `/sets`, which need not fit": get("/sets", teacher),
    "A preview of 20 words with long hints": () => post("/sets/preview", { game: "tiles", text: pasteOf(20 * scale) }),
    "Making a set of those words": () => post("/sets", { title: "New", game: "tiles", words: listOf(20 * scale) }),
    "A month of a calendar of 100 words": get(`/sets/${daily.id}/calendar`, daily.maker),
    "A page of the table of 30 pupils × 20 words": get(`/sets/${played.id}/table`, teacher),
    "The desk's reports, with 5 full sets": get("/operator/reports?brief=true"),
  };
}

/** Combining marks out of order, which take a normaliser the square of their number to sort. */
const marks = (bytes) => `a${"\u0301".repeat(bytes / 4)}${"\u0316".repeat(bytes / 4)}`;
const repeated = (unit) => (bytes) => unit.repeat(bytes / unit.length) + "x";

/** Awkward input, as functions from a share of the largest body that its route takes to a request. */
export async function inputRequests(server) {
  const player = await server.player().named("Ada");
  const game = await player.start({ game: "tiles" });
  const [usual, list] = [MOST_KILOBYTES.usual * 880, MOST_KILOBYTES.list * 1000];
  const sized = (bytes, shape, request) => (share) => ({
    ...request(shape(bytes * share)),
    status: [200, 400, 404, 413, 422],
  });
  const paste = (text) => post("/sets/preview", { game: "tiles", text });
  const titled = (title) => post("/sets", { title, game: "tiles", words: listOf(1) }, player);
  const named = (name) => ({ ...post("/me", { name }, player), method: "PUT" });
  const guessed = (guess) => move(player, game, guess);
  const opened = (code) => post("/sets/open", { code });
  return {
    "A paste of short lines": sized(list * 0.8, repeated("river,flows\n"), paste),
    "A paste of combining marks": sized(list, marks, paste),
    "A paste of one long row": sized(list, repeated("a - "), paste),
    "A paste of long rows": sized(list * 0.95, repeated(`river,${"it flows ".repeat(28)}\n`), paste),
    "A paste of stray quotes": sized(list * 0.95, repeated(`river,"${"it flows ".repeat(28)}"x\n`), paste),
    "A paste of commas": sized(list, repeated(","), paste),
    "A paste of spaces and dashes": sized(list, repeated("a -"), paste),
    "A title of combining marks": sized(list, marks, titled),
    "A name of combining marks": sized(usual, marks, named),
    "A name of letters and spaces": sized(usual, repeated("a "), named),
    "A guess of combining marks": sized(usual, marks, guessed),
    "A code of slashes": sized(usual, repeated("/"), opened),
    "A code of combining marks": sized(usual, marks, opened),
  };
}
