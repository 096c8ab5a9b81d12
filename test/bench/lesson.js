import { startServer } from "../support/server";
import { LETTERS, range } from "../support/words";
import { heading, row } from "./report";

const WORDS = `february because friend people school answer believe island library minute often special though weight
  busy certain decide enough heart learn`.split(/\s+/);
const PUPILS = 30;
const MINUTES_OPEN = 30;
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
    const pupils = await Promise.allSettled(
      range(1, PUPILS).map(async (number) => {
        const pupil = counted();
        await pupil.get("/me/today");
        await pupil.ok("POST", "/sets/open", { code });
        await pupil.ok("POST", "/sets/join", { code, name: `Pupil ${number}` });
        for (const [index, word] of WORDS.entries())
          await pupil.play(await pupil.start({ game, set: code, index }), lineFor(game, word));
        await pupil.ok("POST", "/sets/open", { code });
      }),
    );
    // Every look at the table is counted at its dearest, when it is full.
    const { refreshSeconds } = await teacher.get(`/sets/${id}/results`);
    for (const _ of range(1, (60 * MINUTES_OPEN) / refreshSeconds)) await teacher.get(`/sets/${id}/results`);
    return { ...(await server.control()), requests, errors: pupils.filter(({ reason }) => reason).length };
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
    for (const [measure, quota] of Object.entries(FREE_PLAN))
      row(
        `${game}: ${measure}, beside the free plan's day`,
        used[measure],
        quota,
        "a tenth at most",
        used[measure] <= quota / 10,
      );
  }
}
