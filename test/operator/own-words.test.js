import { appendFileSync, cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { DAILY, ownFolder, ownServer } from "../support/fixtures";
import { ROOT, TODAY } from "../support/server";
import { range } from "../support/words";
import { copyProject, run, succeed } from "./support";

const SCIENCE = `atom cell gene lens mass acid fossil magnet oxygen energy planet vacuum zygote enzyme climate gravity
  habitat mineral nucleus protein quarkle electron friction molecule ecosystem evaporation chlorophyll photosynthesis
  mitochondria condensation`.split(/\s+/);

const SLOW = { timeout: 900_000 };

const words = (cwd, ...args) => run("npm", ["run", "-s", "words", "--", ...args], { cwd });

/** Nothing else in the bundle depends on the lists, so a server needs only this file from a changed project. */
const packOf = (project) => join(project, "dist/words/words.bin");

const rebuild = (cwd, ...args) => succeed("npm", ["run", "-s", "words", "--", ...args], { cwd });

function adopt(cwd, contents) {
  writeFileSync(join(cwd, "list.txt"), contents);
  return rebuild(cwd, "--from", "list.txt");
}

test("a teacher's list becomes the pool, and games from every earlier pool still open", SLOW, async () => {
  const [project, data] = [copyProject(), ownFolder()];
  const pack = packOf(project);
  const standard = await ownServer({ data });
  const player = await standard.player().named("Ada");
  const won = await player.win(DAILY, 2);
  const evil = await player.guess(await player.start({ game: "tiles", evil: true }), "cares");
  const past = { game: "hangman", day: "2026-03-01" };
  const pastAnswer = (await player.win(past)).answer;
  await standard.stop();

  const output = await adopt(project, `\ufeff${[...SCIENCE, "Newton's", "shit"].join(" \r\n").toUpperCase()}\r\n\r\n`);
  expect(output).toMatch(/Left out 1, possessives: NEWTON'S\nLeft out 1, offensive.*\n.*\nPool \w+: 30 answers/);
  expect((await words(project, "--list", "answers")).stdout).toBe(`${SCIENCE.toSorted().join("\n")}\n`);

  const school = await ownServer({ data, pack });
  const pupil = school.player(player.cookie);
  expect(await pupil.start(DAILY)).toEqual(won);
  expect((await pupil.guess(evil, "mints")).remainingByTurn.slice(0, 2)).toEqual(evil.remainingByTurn);
  expect([(await school.player().win(DAILY)).answer, (await pupil.win(past)).answer]).toEqual([won.answer, pastAnswer]);
  expect(SCIENCE).toContain((await pupil.win({ game: "tiles", day: addDays(TODAY, 1) })).answer);

  const [tiles] = (await pupil.get("/options")).modes;
  expect(tiles.lengths.map(({ length }) => length)).toEqual([4, 6, 7, 8]);
  expect((await pupil.send("POST", "/games", { game: "tiles", length: 5 })).body.error.message).toContain("4, 6, 7, 8");
  expect(await pupil.guess(await pupil.facing("tiles", "quarkle"), "quarkle")).toMatchObject({
    status: "won",
    definitions: [],
  });
  const begun = await pupil.guess(await pupil.start({ game: "hangman", evil: true, ranked: true }), "e");
  await school.stop();

  const fresh = await ownServer({ pack });
  const dailies = [];
  for (const offset of range(0, 23))
    dailies.push((await fresh.player().win({ game: "tiles", day: addDays("2026-01-01", offset) })).answer);
  expect(dailies.toSorted()).toEqual(SCIENCE.filter((word) => word.length <= 8).toSorted());
  // From the day on which it was first served, no word comes twice until all have come.
  const coming = [];
  for (const day of range(0, 23).map((offset) => addDays(TODAY, offset))) {
    await fresh.control({ now: `${day}T12:00:00Z` });
    coming.push((await fresh.player().win({ game: "tiles", day })).answer);
  }
  expect(coming.toSorted()).toEqual(dailies.toSorted());
  await fresh.stop();

  await rebuild(project, "--standard");
  const back = (await ownServer({ data, pack })).player(player.cookie);
  const end = await back.resign(begun);
  expect(SCIENCE).toContain(end.answer);
  expect((await back.ok("POST", `/games/${end.id}/review`, { state: end.state, turn: 1 })).after).toBe(begun.remaining);
  expect((await back.start({ game: "tiles", evil: true })).remaining).toBe(evil.remainingByTurn[0]);
});

test(
  "an accented list becomes another language's pool, and days that were played keep their answers",
  SLOW,
  async () => {
    const [project, data] = [copyProject(), ownFolder()];
    const daily = (day) => ({ game: "tiles", language: "es", day });
    const answerOn = async (server, day) => {
      const player = server.player();
      return (await player.resign(await player.start(daily(day)))).spelling;
    };
    const standard = await ownServer({ data });
    const before = [await answerOn(standard, "2026-02-01"), await answerOn(standard, TODAY)];
    await standard.stop();

    writeFileSync(join(project, "lista.txt"), "ÁRBOL\r\nNIÑEZ\r\nÑANDÚ\r\n");
    expect(await rebuild(project, "--from", "lista.txt", "--language", "es")).toContain("3 answers");
    for (const folder of ["worker", "web"])
      cpSync(join(ROOT, "dist", folder), join(project, "dist", folder), { recursive: true });
    cpSync(join(project, "dist/words/packs"), join(project, "dist/web/api/packs"), { recursive: true });

    const [school, fresh] = [
      await ownServer({ data, dist: join(project, "dist") }),
      await ownServer({ dist: join(project, "dist") }),
    ];
    expect([await answerOn(school, "2026-02-01"), await answerOn(school, TODAY)]).toEqual(before);
    for (const answer of [await answerOn(school, addDays(TODAY, 1)), await answerOn(fresh, "2026-02-01")])
      expect(["árbol", "niñez", "ñandú"]).toContain(answer);
    expect((await school.player().start({ game: "tiles", evil: true })).remaining).toBe(2104);
  },
);

test("striking a word, even from today, changes no game that has begun", SLOW, async () => {
  const [project, data] = [copyProject(), ownFolder()];
  const before = await ownServer({ data });
  const player = await before.player().named("Ada");
  const games = await Promise.all(
    [DAILY, { game: "tiles" }, { game: "tiles", evil: true }].map((settings) => player.start(settings)),
  );
  const struck = await before.answerOf(games[0]);
  await before.stop();

  appendFileSync(join(project, "worker/words/lists/struck.txt"), `${struck.toUpperCase()}  ${TODAY}\r\n`);
  await rebuild(project);
  const after = await ownServer({ data, pack: packOf(project) });
  for (const game of games)
    expect(await after.player(player.cookie).ok("POST", `/games/${game.id}/resume`, { state: game.state })).toEqual(
      game,
    );
  expect((await after.player().win(DAILY)).answer).not.toBe(struck);
  expect((await after.player().send("POST", "/challenges", { game: "tiles", word: struck })).code).toBe("not_a_word");
  const friend = after.player();
  const solved = await friend.guess(await friend.facing("tiles", "cecum"), "cecum");
  const review = await friend.ok("POST", `/games/${solved.id}/review`, { state: solved.state, turn: 1 });
  // The friend's word joins the possible answers, and the struck one leaves them.
  expect(review.before).toBe(after.lexicon.current.list(5).size);
  expect((await after.player().start({ game: "tiles", evil: true })).remaining).toBe(games[2].remaining - 1);
});

test(
  "a file that cannot be used, and a list edit that would move stored answers, are refused with the cause",
  SLOW,
  async () => {
    const project = copyProject();
    const refusal = async (...args) => {
      const { status, output } = await words(project, ...args);
      return `${status} ${output}`;
    };
    writeFileSync(join(project, "latin1.txt"), Buffer.from("caf\xe9\n", "latin1"));
    writeFileSync(join(project, "commas.txt"), "atom, cell, gene\nlens, mass, acid\n");
    writeFileSync(join(project, "huge.txt"), "a".repeat(6_000_000));
    const spelled = (number) => [...`${number}`].map((digit) => "bdghjlmpqv"[digit]).join("");
    writeFileSync(join(project, "many.txt"), range(100_000, 171_000).map(spelled).join("\n"));
    expect(await refusal("--from", "huge.txt")).toMatch(/^1 huge.txt is larger than 5 MB[^\n]*\n$/);
    expect(await refusal("--from", "many.txt")).toMatch(/^1 .*70,000 different words/s);
    expect(await refusal("--from", "latin1.txt")).toMatch(/^1 This is not UTF-8/);
    expect(await refusal("--from", "commas.txt")).toMatch(/^1 The lines have several words each/);
    expect(await refusal("--from", "absent.txt")).toMatch(/^1 .*no such file.*absent\.txt/);
    appendFileSync(join(project, "worker/words/lists/deny.txt"), "crane\n");
    expect(await refusal()).toMatch(/^1 Pool \w+ has changed/);
  },
);
