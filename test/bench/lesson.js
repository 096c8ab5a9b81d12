import { startServer } from "../support/server";
import { LETTERS, range } from "../support/words";
import { heading, row } from "./report";

const WORDS = `february because friend people school answer believe island library minute often special though weight
  busy certain decide enough heart learn`.split(/\s+/);
const PUPILS = 30;
const MINUTES_OPEN = 30;
const LOOKS = (60 * MINUTES_OPEN) / 5;
const FREE_PLAN = { requests: 100_000, rowsRead: 5_000_000, rowsWritten: 100_000 };

/** Tiles is won in four tries, and Hangman with three misses. */
const lineFor = (game, word) =>
  game === "tiles"
    ? [...[..."xyz"].map((letter) => letter.repeat(word.length)), word]
    : [...[...LETTERS].filter((letter) => !word.includes(letter)).slice(0, 3), ...new Set(word)];

async function teach(game) {
  const server = await startServer({ limited: true });
  let requests = 0;
  function counted() {
    const player = server.player();
    const { send } = player;
    return Object.assign(player, { send: (...request) => (requests++, send(...request)) });
  }
  try {
    const teacher = counted();
    const { id, code } = await teacher.ok("POST", "/sets", {
      title: "Week 1",
      game,
      words: WORDS.map((word) => ({ word })),
    });
    const spent = [];
    let cursor = "";
    // The lesson is played in seconds, so the notices of change are aged here, as the time between two looks would.
    async function look() {
      const { body, used } = await teacher.send("GET", `/sets/${id}/table?cursor=${cursor}`);
      ({ cursor } = body);
      spent.push(used.rowsRead);
      await server.query("UPDATE pupils SET changing_until = changing_until - ?", body.refreshSeconds);
    }
    const pupils = range(1, PUPILS).map(counted);
    const failed = new Set();
    const everyone = (work) => Promise.all(pupils.map((pupil, at) => work(pupil, at).catch(() => failed.add(at))));
    await everyone(async (pupil, at) => {
      await pupil.get("/me/today");
      await pupil.ok("POST", "/sets/open", { code });
      await pupil.ok("POST", "/sets/join", { code, name: `Pupil ${at + 1}` });
    });
    for (const [index, word] of WORDS.entries()) {
      await everyone(async (pupil) => pupil.play(await pupil.start({ game, set: code, index }), lineFor(game, word)));
      for (const _ of range(1, LOOKS / WORDS.length)) await look();
    }
    await everyone((pupil) => pupil.ok("POST", "/sets/open", { code }));
    return {
      ...(await server.control()),
      requests,
      errors: failed.size,
      tableRows: spent.reduce((sum, rows) => sum + rows),
    };
  } finally {
    await server.stop();
  }
}

export default async function lesson() {
  heading(
    `A lesson: ${PUPILS} pupils at once from one address, ${WORDS.length} words, the table open for ${MINUTES_OPEN} minutes`,
  );
  for (const game of ["tiles", "hangman"]) {
    const used = await teach(game);
    row(`${game}: pupils who met an error or a rate limit`, used.errors, "", 0, used.errors === 0);
    row(`${game}: rows read by ${LOOKS} looks at the table`, used.tableRows);
    for (const [measure, quota] of Object.entries(FREE_PLAN))
      row(
        `${game}: ${measure}, beside the free plan's day`,
        used[measure],
        quota,
        "a twentieth at most",
        used[measure] <= quota / 20,
      );
  }
}
