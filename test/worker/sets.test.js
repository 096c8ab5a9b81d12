import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { maskedHint } from "../../worker/features/sets/hints";
import { copyPupil } from "../support/crowds";
import { ownServer, sharedServer } from "../support/fixtures";
import { recordOf } from "../support/server";
import { range } from "../support/words";

const server = sharedServer();

const WORDS = [
  { word: "FEBRUARY", hint: "February is a month" },
  { word: "ice cream", hint: "<b>cold</b>" },
  { word: "photosynthesis" },
];

async function lesson(settings = {}, on = server) {
  const teacher = on.player();
  const { id, code } = await teacher.ok("POST", "/sets", { title: "Week 1", game: "tiles", words: WORDS, ...settings });
  async function pupil(name, player = on.player()) {
    const joined = await player.ok("POST", "/sets/join", { code, name });
    return Object.assign(player, {
      joined,
      word: (index, more) => player.start({ game: "tiles", set: code, index, ...more }),
    });
  }
  return { teacher, id, code, pupil, results: () => teacher.get(`/sets/${id}/results`) };
}

const spelled = (number) => [...`${number}`].map((digit) => "bdghjlmpqv"[digit]).join("");

describe("making a set", () => {
  test("the preview gives every word with its game, and every line left out with its reason", async () => {
    const text = `Palabra\tPista\nÁRBOL\ttree\nárbol\nde nada\t${"x".repeat(141)}\nr2d2\npor favor\nmierda\nbiblioteca`;
    const { words, skipped } = await server
      .player()
      .ok("POST", "/sets/preview", { text, language: "es", game: "tiles" });
    expect(words).toEqual([
      { word: "árbol", spelling: "ÁRBOL", hint: "tree", game: "tiles" },
      { word: "por favor", spelling: "por favor", hint: "", game: "hangman" },
      { word: "biblioteca", spelling: "biblioteca", hint: "", game: "hangman" },
    ]);
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`).join("\n")).toMatch(
      /^1 .*heading.*\n3 .*already.*\n4 .*140.*\n5 “2”.*\n7 .*offend\.$/,
    );
  });

  test("edited rows are checked one by one", async () => {
    const words = [{ word: "Cat" }, { word: "ice cream" }, { word: "r2d2" }];
    expect((await server.player().ok("POST", "/sets/check", { game: "tiles", words })).verdicts).toEqual([
      { game: "tiles" },
      { game: "hangman" },
      { game: "tiles", fault: expect.stringContaining("A to Z") },
    ]);
  });

  test("a lesson's hard words are allowed, and obscene ones are not", async () => {
    const { words } = await server
      .player()
      .ok("POST", "/sets/preview", { text: "slavery\nshit\nbig dick\nzygospore\nI\ndon’t" });
    expect(words).toEqual(
      ["slavery", "zygospore", "I", "don't"].map((spelling) => ({ word: spelling.toLowerCase(), spelling, hint: "" })),
    );
  });

  test("each limit is named, and 200 words with the longest hints fit", async () => {
    const teacher = server.player();
    const words = range(100, 300).map((number) => ({ word: spelled(number), hint: "ñ".repeat(140) }));
    const make = (more) =>
      teacher.send("POST", "/sets", { title: "Long", game: "hangman", words: words.slice(0, 1), ...more });
    expect((await make({ words })).body.error.message).toContain("200 words");
    expect((await make({ words: [{ word: "cat", hint: "x".repeat(141) }] })).body.error.message).toMatch(
      /^Word 1: .*140/,
    );
    expect((await make({ game: "quartet" })).code).toBe("bad_request");
    expect((await make({ words: words.slice(1) })).status).toBe(200);
    const { skipped } = await teacher.ok("POST", "/sets/preview", { text: words.map(({ word }) => word).join("\n") });
    expect(skipped).toMatchObject([{ line: 201, reason: expect.stringContaining("200 words") }]);
    await Promise.all(range(2, 100).map(() => make()));
    expect((await make()).body.error).toEqual({ code: "too_many_sets", message: expect.stringContaining("100 sets") });
  });

  test("a set holds 500 players", async () => {
    const { id, code, pupil } = await lesson();
    await server.query(
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 499) INSERT INTO pupils (set_id, player, name_key, name, id, joined_at) SELECT ?, i, 'p', 'P', i, 0 FROM n`,
      id,
    );
    const last = await pupil("Last");
    expect((await server.player().send("POST", "/sets/join", { code, name: "Late" })).body.error.message).toContain(
      "500 players",
    );
    expect((await last.ok("POST", "/sets/join", { code, name: "last" })).pupil).toBe(last.joined.pupil);
  });
});

describe("hints", () => {
  test.each([
    ["well-known", "a well known actor", "a … actor"],
    ["well known", "a Well–Known, wellknown actor", "a …, … actor"],
    ["ice cream", "ice-cream van, two ice creams", "… van, two …"],
    ["icecream", "an ice cream", "an …"],
    ["café", "cafe, CAFE\u0301S", "…, …"],
    ["cafe", "a café", "a …"],
    ["cat", "cats purr, the cat's dish, c-a-t, ca\u00adt", "… purr, the …'s dish, …, …"],
    ["cats", "a cat", "a …"],
    ["run", "running, a runner runs", "…, a … …"],
    ["baby", "two babies", "two …"],
    ["make", "making, unmake", "…, …"],
    ["luz", "las luces", "las …"],
    ["don't", "dont, don’t", "…, …"],
    ["straße", "die Strasse", "die …"],
    ["go", "(going)", "(…)"],
    ["ant", "a plant, an antler", "a plant, an antler"],
    ["heat", "he ate", "he ate"],
    ["i", "it is", "it is"],
    ["¡hola!", "Hola, amigo", "…, amigo"],
    ["el perro", "Mi perro ladra", "Mi … ladra"],
    ["to run", "I run fast, running", "I … fast, …"],
    ["l'école", "une école", "une …"],
    ["ice cream", "frozen cream", "frozen cream"],
    ["猫", "我的猫很小", "我的…很小"],
    ["cat", "我的cat很小", "我的…很小"],
    ["แมว", "ฉันรักแมวมาก", "ฉันรัก…มาก"],
    ["학교", "학교에 가요", "…에 가요"],
    ["كتاب", "هذا الكِتَابُ جديد", "هذا ال… جديد"],
    ["кот", "Кот спит", "… спит"],
    ["100", "100 cents", "… cents"],
  ])("%s: %s", (word, hint, masked) => expect(maskedHint({ word, hint })).toBe(masked));

  test("the maker is shown a hint as pupils will get it", async () => {
    const { teacher, id, pupil } = await lesson({ words: [{ word: "cat", hint: "cats purr" }] });
    const masked = [{ maskedHint: (await (await pupil("Ana")).word(0)).hint }];
    expect(masked).toEqual([{ maskedHint: "… purr" }]);
    const { words } = await teacher.ok("POST", "/sets/preview", { text: "cat\tcats purr" });
    expect(words).toEqual([{ word: "cat", spelling: "cat", hint: "cats purr", ...masked[0] }]);
    expect((await teacher.ok("POST", "/sets/check", { game: "tiles", words })).verdicts).toMatchObject(masked);
    expect((await teacher.get(`/sets/${id}`)).words).toMatchObject(masked);
  });
});

test("input far past a limit is refused with that limit", async () => {
  const { teacher, id } = await lesson();
  const heap = (count) => `a${"\u0301".repeat(count)}${"\u0316".repeat(count)}`;
  const set = { title: "Long", game: "tiles", words: WORDS };
  for (const [method, path, body, limit] of [
    ["POST", "/sets/preview", { text: `cat\n${heap(30_000)}` }, "Line 2 has a letter with more than 30"],
    ["POST", "/sets/preview", { text: "a,".repeat(100_000) }, "30,000 cells"],
    ["POST", "/sets/preview", { text: `river,${"it flows ".repeat(20_000)}` }, "64,000 characters"],
    ["POST", "/sets", { ...set, title: heap(60_000) }, "80 characters"],
    ["POST", "/sets", { ...set, words: [{ word: heap(60_000) }] }, "30 characters"],
    ["POST", "/sets", { ...set, words: [{ word: "cat", hint: heap(60_000) }] }, "140 characters"],
    ["POST", "/sets/check", { ...set, words: [{ word: heap(60_000) }] }, "30 characters"],
    ["PATCH", `/sets/${id}`, { index: 0, hint: heap(4000) }, "140 characters"],
    ["POST", "/sets/open", { code: `${"/".repeat(16_000)}x` }, "500 characters"],
    ["POST", "/challenges", { game: "tiles", word: heap(4000) }, "3 to 8 letters"],
  ])
    expect(JSON.stringify((await teacher.send(method, path, body)).body).replace(/(\d\d)000/, "$1,000")).toContain(
      limit,
    );
});

describe("a backup's statements stay under 100 KB", () => {
  const words = range(100, 299).map((number) => ({
    word: spelled(number),
    spelling: spelled(number),
    hint: "🙂".repeat(140),
  }));
  const LARGEST = `SELECT max(length(CAST(quote(text) AS BLOB))) AS bytes
                   FROM (SELECT words AS text FROM sets UNION ALL SELECT word || hint FROM set_words)`;

  test("for a new set", async () => {
    const { teacher, id } = await lesson({ words });
    expect((await server.query(LARGEST))[0].bytes).toBeLessThan(1000);
    expect((await teacher.get(`/sets/${id}`)).words).toEqual(words);
  });

  test("for sets that were stored in one row, which all still open", async () => {
    const own = await ownServer();
    const [large, small] = [
      await lesson({ words }, own),
      await lesson({ words: WORDS.with(0, { word: "february" }) }, own),
    ];
    const read = () => Promise.all([large, small].map(({ teacher, id }) => teacher.get(`/sets/${id}`)));
    const before = await read();
    for (const set of before) {
      const stored = JSON.stringify(set.words, ["word", "hint"]);
      await own.query("UPDATE sets SET words = ? WHERE id = ?", stored, set.id);
    }
    await own.query("DELETE FROM set_words");
    const migration = readFileSync("worker/db/migrations/0007_pupils.sql", "utf8");
    for (const statement of migration.match(/^(INSERT|UPDATE)[^;]+/gm))
      await own.query(statement.replace("set_words", "set_words (set_id, position, word, hint)"));
    expect((await own.query(LARGEST))[0].bytes).toBeLessThan(1000);
    expect(await read()).toEqual(before);

    expect((await (await small.pupil("Ana")).word(1)).hint).toBe("<b>cold</b>");
    const corrected = await small.teacher.ok("PATCH", `/sets/${small.id}`, { index: 2, hint: "light" });
    expect(corrected.words).toEqual(
      before[1].words.with(2, { word: "photosynthesis", spelling: "photosynthesis", hint: "light" }),
    );
  });
});

describe("pupils who share a cookie", () => {
  async function tablet() {
    const set = await lesson();
    const device = await (await set.pupil("Ana")).named("Owner");
    const ana = device.joined.pupil;
    await device.guess(await device.word(0), "aaaaaaaa");
    const ben = (await set.pupil("Ben", device)).joined.pupil;
    await device.resign(await device.guess(await device.word(0), "bbbbbbbb"));
    return { ...set, device, ana, ben };
  }

  test("are not in the player's download, outlive the player's deletion, and carry on", async () => {
    const { device, ana, results } = await tablet();
    expect(JSON.stringify(await device.get("/me/data"))).not.toMatch(/Ana|Ben|a{8}|b{8}/);
    const before = await results();
    // D1's reply is lost the first time, so the whole deletion runs twice. Then the heir is deleted too.
    await device.ok("DELETE", "/me", undefined, { faults: { d1: ["ok", "lostReply", "ok"] } });
    expect((await device.get("/me/today")).name).toBeNull();
    await device.ok("DELETE", "/me");
    expect(await results()).toEqual(before);
    expect(await device.guess(await device.word(0, { pupil: ana }), "february")).toMatchObject({
      status: "won",
      score: 2,
    });
  });

  test("are found from the old cookie if the reply is lost, but only until the new one is used", async () => {
    const { device, code } = await tablet();
    const old = device.cookie;
    await device.ok("DELETE", "/me");
    for (const request of [
      ["DELETE", "/me"],
      ["GET", "/me/today"],
      ["POST", "/sets/open", { code }],
      ["POST", "/sets/join", { code, name: "Ana" }],
    ]) {
      const unaware = server.player(old);
      await unaware.ok(...request);
      expect(unaware.cookie).toBe(device.cookie);
    }
    await device.get("/me/today");
    expect((await server.player(old).ok("POST", "/sets/open", { code })).pupils).toEqual([]);
  });

  test("each have a download and a deletion, which leaves a nameless row and spares the last one left", async () => {
    const { device, ana, ben, results } = await tablet();
    expect(await device.get("/me/pupils")).toMatchObject({ shared: true, pupils: [{ name: "Ben" }, { name: "Ana" }] });
    expect(await device.get(`/me/pupils/${ana}`)).toEqual({
      name: "Ana",
      title: "Week 1",
      games: [{ index: 0, status: "playing", score: 1, guesses: ["aaaaaaaa"] }],
    });
    const stranger = await server.player().named("Eve");
    expect((await stranger.send("GET", `/me/pupils/${ana}`)).code).toBe("not_found");
    await stranger.ok("DELETE", `/me/pupils/${ana}`);

    await device.ok("DELETE", `/me/pupils/${ben}`);
    await device.ok("DELETE", "/me");
    expect((await results()).players).toEqual([
      { id: ben, name: null, games: [{ status: "lost", score: 1, guesses: [] }, null, null] },
      { id: ana, name: "Ana", games: [{ status: "playing", score: 1, guesses: ["aaaaaaaa"] }, null, null] },
    ]);
    expect((await device.get("/me/pupils")).pupils).toMatchObject([{ id: ana }]);
  });
});

describe("playing", () => {
  test("the code forgives case and spaces, and no word is sent before its game ends", async () => {
    const { code } = await lesson();
    const player = server.player();
    const typed = ` ${code.slice(0, 3)} - ${code.slice(3)} `.toLowerCase();
    const joined = await player.ok("POST", "/sets/join", { code: typed, name: "Ana" });
    expect(joined).toMatchObject({
      title: "Week 1",
      words: 3,
      progress: ["tiles", "hangman", "hangman"].map((game) => ({ game, status: "new" })),
    });
    const start = await player.start({ game: "tiles", set: typed, index: 0 });
    const game = await player.guess(start, "febuarry");
    expect(game).toMatchObject({ hint: "… is a month", length: 8, ranked: true, left: 5 });
    const seen = [
      joined,
      game,
      recordOf(game.state),
      await player.get("/me/data"),
      await player.ok("POST", "/sets/open", { code }),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/february|cream|photo/i);
    expect((await player.attempt(start, "february")).code).toBe("stale");
    expect(await player.guess(game, "February")).toMatchObject({ status: "won", answer: "february" });
  });

  test("a phrase shows its gaps, and a word longer than any in the dictionary can be won", async () => {
    const { pupil } = await lesson({
      language: "fr",
      words: [{ word: "l’arc-en-ciel doré" }, { word: "anticonstitutionnellement" }],
    });
    const player = await pupil("Zoé");
    const phrase = await player.word(0);
    expect(phrase).toMatchObject({ game: "hangman", language: "fr", pattern: "_'___-__-____ ____", limit: 8 });
    expect(await player.play(phrase, "larcénido")).toMatchObject({
      status: "won",
      score: 0,
      spelling: "l'arc-en-ciel doré",
    });
    expect((await player.play(await player.word(1), "anticosuelm")).status).toBe("won");
  });

  test("without any-guess, a guess must be a real word or the answer", async () => {
    const player = await (await lesson({ anyGuess: false, words: [{ word: "zorbl" }] })).pupil("Ana");
    const game = await player.word(0);
    expect((await player.attempt(game, "zorbz")).code).toBe("not_a_word");
    expect((await player.play(game, ["crane", "zorbl"])).status).toBe("won");
  });

  test("two pupils share a device, and each carries on weeks later", async () => {
    const own = await ownServer();
    const { pupil, results } = await lesson({}, own);
    const device = await pupil("Ana");
    const { pupil: ana } = device.joined;
    await device.guess(await device.word(0), "aaaaaaaa");
    await pupil("Ben", device);
    await device.resign(await device.word(0));
    expect((await device.word(0, { pupil: ana })).turns).toHaveLength(1);

    await own.control({ now: "2027-02-01T12:00:00Z" });
    await own.cron();
    await pupil("ANA", device);
    await device.guess(await device.word(0), "february");
    expect((await results()).players).toMatchObject([
      { name: "Ana", games: [{ status: "won", score: 2, guesses: ["aaaaaaaa", "february"] }, null, null] },
      { name: "Ben", games: [{ status: "lost" }, null, null] },
    ]);
  });

  test("a word can be practised only once it is over, which changes no result", async () => {
    const { pupil, results, code } = await lesson();
    const player = await pupil("Ana");
    expect((await player.send("POST", "/games", { game: "tiles", set: code, index: 0, practice: true })).code).toBe(
      "not_over",
    );
    await player.resign(await player.word(0));
    const before = await results();
    expect((await player.guess(await player.word(0, { practice: true }), "february")).status).toBe("won");
    expect(await results()).toEqual(before);
    expect((await player.ok("POST", "/sets/open", { code })).current.progress[0]).toMatchObject({
      status: "lost",
      word: "february",
    });
  });

  test("a pupil's name is theirs nowhere else", async () => {
    const player = await (await lesson()).pupil("Ana");
    await player.guess(await player.word(0), "february");
    expect(await player.get("/me/data")).toMatchObject({
      name: null,
      results: [],
      joinedSets: [{ title: "Week 1", name: "Ana" }],
    });
  });
});

describe("the maker", () => {
  test("alone sees the table, with the hardest words first, and downloads it with no formula", async () => {
    const { teacher, id, pupil, results } = await lesson({ words: [...WORDS, { word: "-ing" }] });
    const [ana, ben] = [await pupil("Ana"), await pupil("Ben"), await pupil("Cy")];
    await ana.guess(await ana.word(0), "february");
    await ana.resign(await ana.word(1));
    await ben.guess(await ben.word(1), "z");
    expect(await results()).toMatchObject({ hardest: [1, 0], words: [{ won: 1 }, { lost: 1 }, {}, {}] });
    for (const path of ["", "/results", "/results?format=csv"])
      expect((await ana.send("GET", `/sets/${id}${path}`)).code).toBe("not_found");
    expect((await ana.send("DELETE", `/sets/${id}`)).code).toBe("not_found");

    const csv = await fetch(`${server.url}/api/sets/${id}/results?format=csv`, { headers: { cookie: teacher.cookie } });
    expect(Papa.parse((await csv.text()).trim()).data).toEqual([
      ["Name", "Words won", "FEBRUARY", "ice cream", "photosynthesis", "'-ing"],
      ["Ana", "1", "won (1)", "lost", "not begun", "not begun"],
      ["Ben", "0", "not begun", "in progress", "not begun", "not begun"],
      ["Cy", "0", ...Array(4).fill("not begun")],
    ]);
  });

  test("corrects a hint in mid-game, closes the set, removes a pupil and deletes it all", async () => {
    const own = await ownServer();
    const { teacher, id, code, pupil, results } = await lesson({}, own);
    const [ana, ben] = [await pupil("Ana"), await pupil("Ben")];
    const bens = await ben.guess(await ben.word(1), "e");
    await ana.guess(await ana.word(1), "e");
    await teacher.ok("PATCH", `/sets/${id}`, { index: 1, hint: '"Frozen"' });
    expect((await ana.guess(await ana.word(1), "c")).hint).toBe('"Frozen"');

    await teacher.ok("PATCH", `/sets/${id}`, { closed: true });
    expect((await own.player().send("POST", "/sets/join", { code, name: "Late" })).code).toBe("set_closed");
    expect((await ana.send("POST", "/games", { game: "tiles", set: code, index: 2 })).code).toBe("set_closed");
    expect((await ana.play(await ana.word(1), "iram")).status).toBe("won");
    await teacher.ok("DELETE", `/sets/${id}/players/${ben.joined.pupil}`);
    expect([(await results()).players.map(({ name }) => name), (await ben.attempt(bens, "c")).code]).toEqual([
      ["Ana"],
      "not_found",
    ]);
    await teacher.ok("DELETE", `/sets/${id}`);
    expect(
      await own.query(
        "SELECT id FROM sets UNION ALL SELECT id FROM pupils UNION ALL SELECT id FROM games UNION ALL SELECT word FROM set_words",
      ),
    ).toEqual([]);
  });

  test("a lone pupil's deletion leaves a nameless row, and the maker's takes the set", async () => {
    const own = await ownServer();
    const { teacher, pupil, results } = await lesson({}, own);
    const [ana, ben] = [await pupil("Ana"), await pupil("Ben")];
    await ben.word(0);
    await ana.resign(await ana.guess(await ana.word(0), "aaaaaaaa"));
    await ana.ok("DELETE", "/me");
    expect((await results()).players).toMatchObject([
      { name: null, games: [{ status: "lost", guesses: [] }, null, null] },
      { name: "Ben" },
    ]);
    expect(JSON.stringify(await own.query("SELECT * FROM games, pupils"))).not.toMatch(/ana"|a{8}/i);
    expect((await teacher.get("/me/data")).sets).toMatchObject([
      { title: "Week 1", words: [{ word: "february" }, {}, {}] },
    ]);
    await teacher.ok("DELETE", "/me");
    expect(
      await own.query(
        "SELECT id FROM sets UNION ALL SELECT id FROM pupils UNION ALL SELECT id FROM games UNION ALL SELECT word FROM set_words",
      ),
    ).toEqual([]);
  });
});

test("a challenge is listed with every attempt, names its sender, and leaves its maker unranked", async () => {
  const maker = await server.player().named("Ada");
  const { id, challenge } = await maker.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  const [friend, stranger] = [await server.player().named("Bob"), server.player()];
  await maker.win({ game: "tiles", challenge }, 1);
  await friend.win({ game: "tiles", challenge }, 2);
  await stranger.resign(await stranger.guess(await stranger.start({ game: "tiles", challenge }), "moist"));

  expect((await friend.get(`/challenges/${challenge}`)).from).toEqual({ name: "Ada", isYou: false });
  expect((await maker.get(`/leaderboard?challenge=${challenge}`)).entries).toMatchObject([{ name: "Bob" }]);
  expect((await maker.get("/sets")).sets).toMatchObject([{ id, code: challenge, isChallenge: true, players: 2 }]);
  const { players } = await maker.get(`/sets/${id}/results`);
  expect(players.map(({ name, games }) => `${name} ${games[0].status} ${games[0].guesses}`).toSorted()).toEqual([
    "Bob won cares,crane",
    "null lost moist",
  ]);
  await maker.ok("DELETE", `/sets/${id}`);
  expect((await friend.start({ game: "tiles", challenge })).status).toBe("won");
});

test("a challenge that has only been opened is not listed until a guess", async () => {
  const [maker, friend] = [server.player(), await server.player().named("Bob")];
  const { id, challenge } = await maker.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  const listed = async () => [
    (await maker.get("/sets")).sets[0].players,
    (await maker.get(`/sets/${id}/table`)).players,
  ];
  const opened = await friend.start({ game: "tiles", challenge });
  expect(await listed()).toEqual([0, []]);
  // The row that release 1.0.0 stored at this point.
  await server.query(
    "INSERT INTO pupils (set_id, player, name_key, id, joined_at) SELECT ?, player, '', id, 0 FROM games WHERE id = ?",
    id,
    opened.id,
  );
  expect(await listed()).toEqual([0, []]);
  expect((await maker.get(`/sets/${id}/table`)).count).toBe(0);
  for (const _ of ["sent", "sent again"]) await friend.guess(opened, "moist");
  expect(await listed()).toMatchObject([1, [{ name: "Bob", games: [{ status: "playing", guesses: ["moist"] }] }]]);
});

test("a maker who deletes a challenge is still not ranked at it", async () => {
  const maker = await server.player().named("Ada");
  const { id, challenge } = await maker.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  await maker.ok("DELETE", `/sets/${id}`);
  await maker.win({ game: "tiles", challenge }, 1);
  expect((await maker.get(`/leaderboard?challenge=${challenge}`)).entries).toEqual([]);
  expect((await maker.get("/sets")).sets).toEqual([]);
  expect((await server.player().get(`/challenges/${challenge}`)).from).toBeNull();
});

test("the table comes in pages, and then only the rows that change", async () => {
  const own = await ownServer();
  const { teacher, id, pupil, results } = await lesson({}, own);
  const ada = await pupil("Ada");
  const begun = await ada.guess(await ada.word(0), "absolute");
  await copyPupil(own, 299);
  let cursor = "";
  async function round() {
    const pages = [];
    do {
      pages.push(await teacher.get(`/sets/${id}/table?cursor=${cursor}`));
      ({ cursor } = pages.at(-1));
    } while (pages.at(-1).more);
    await own.query("UPDATE pupils SET changing_until = 0");
    return { ...pages.at(-1), pages: pages.length, players: pages.flatMap(({ players }) => players) };
  }
  const first = await round();
  expect(first).toMatchObject({ pages: 3, count: 300 });
  expect((await results()).players).toMatchObject(first.players);
  expect((await round()).players).toEqual([]);

  await ada.guess(begun, "february");
  expect((await round()).players).toEqual([
    { id: ada.joined.pupil, name: "Ada", games: [{ status: "won", score: 2 }, null, null] },
  ]);
  expect((await teacher.get(`/sets/${id}/players/${ada.joined.pupil}`)).games[0].guesses).toEqual([
    "absolute",
    "february",
  ]);
  await ada.word(1);
  expect((await round()).players).toMatchObject([{ games: [{}, { status: "playing" }, null] }]);
  await ada.ok("DELETE", "/me");
  expect((await round()).players).toMatchObject([{ name: null }]);
  await pupil("Bo");
  await teacher.ok("DELETE", `/sets/${id}/players/${ada.joined.pupil}`);
  expect(await round()).toMatchObject({ count: 300, players: [{ name: "Bo" }] });
  for (const path of ["table", `players/${ada.joined.pupil}`])
    expect((await ada.send("GET", `/sets/${id}/${path}`)).code).toBe("not_found");
});

test("a large set's names are deleted at once, and the last of its games by the cron", async () => {
  const own = await ownServer();
  const { teacher, id, pupil } = await lesson({}, own);
  const ada = await pupil("Ada");
  await Promise.all(range(0, 2).map((index) => ada.word(index)));
  await copyPupil(own, 699);
  await teacher.ok("DELETE", `/sets/${id}`);
  const LEFT = "SELECT (SELECT count(*) FROM games) AS games, count(*) > 0 AS pupils, count(name) AS names FROM pupils";
  expect(await own.query(LEFT)).toEqual([{ games: 100, pupils: 1, names: 0 }]);
  await own.cron();
  expect(await own.query(LEFT)).toEqual([{ games: 0, pupils: 0, names: 0 }]);
});

test("the cron forgets a word that a pupil only opened, and keeps one that they began for as long as they like", async () => {
  const own = await ownServer();
  const { pupil, results } = await lesson({}, own);
  const ada = await pupil("Ada");
  const begun = await ada.guess(await ada.word(0), "absolute");
  await ada.word(1);
  for (const now of ["2027-01-03T12:00:00Z", "2028-01-03T12:00:00Z"]) {
    await own.control({ now });
    await own.cron();
  }
  expect((await results()).players[0].games).toMatchObject([{ status: "playing" }, null, null]);
  expect((await ada.guess(begun, "february")).status).toBe("won");
  expect((await ada.word(1)).status).toBe("playing");
});

test("a large table asks again less often once the lesson is over", async () => {
  const own = await ownServer();
  const { pupil, results } = await lesson({}, own);
  const ada = await pupil("Ada");
  await ada.guess(await ada.word(0), "february");
  await copyPupil(own, 49);
  const elevenMinutesPass = () => own.query("UPDATE pupils SET changing_until = changing_until - 660");
  expect(await results()).toMatchObject({ refreshSeconds: 5, words: [{ won: 50 }, {}, {}] });
  await elevenMinutesPass();
  expect((await results()).refreshSeconds).toBe(60);
  await ada.guess(await ada.word(1), "e");
  expect((await results()).refreshSeconds).toBe(5);
  await elevenMinutesPass();
  await pupil("Bo");
  expect((await results()).refreshSeconds).toBe(5);
});
