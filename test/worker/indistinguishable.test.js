import fc from "fast-check";
import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { winningLine } from "../support/player";
import { NOON, TODAY } from "../support/server";
import { borrowServer } from "../support/server-pool";
import { lexicon, wordsOf } from "../support/words";

const OPERATOR_KEY = "a key for the desk, in tests";
const GAMES = ["tiles", "hangman"];

/** Ids and sealed tokens are random, so only their lengths are compared. */
const steady = ({ status, body }) =>
  JSON.stringify([status, body])
    .replace(/[\w.-]{30,}/g, (token) => `<${token.length}>`)
    .replace(/"code":"[^"a-z]+"|"madeAt":\d+/g, "");

/** All that a player who has not finished is told, on a site whose dailies have `answer`. Others' names hold both `words`. */
async function seenWith(server, answer, words, scores) {
  const headers = { authorization: `Bearer ${OPERATOR_KEY}` };
  for (const game of GAMES)
    await server.player().ok("PUT", "/operator/schedule", { game, day: TODAY, word: answer }, { headers });
  await server.control({ now: NOON });

  const viewer = await server.player().named("Viewer");
  const { id, invite } = await viewer.ok("POST", "/groups", { name: words.join(" ") });
  for (const [index, name] of [...words, ...words.map((word) => `It is ${word.toUpperCase()}`)].entries()) {
    // The same key gives the same id on both sites, and ids order a ladder's ties.
    const other = server.player();
    await other.ok("PUT", "/me", { name }, { headers: { "idempotency-key": `${index}`.repeat(32) } });
    await other.ok("POST", "/groups/join", { invite });
    for (const game of GAMES) {
      const begun = await other.start({ game, day: TODAY });
      await (scores[index] ? other.play(begun, winningLine(begun, answer, scores[index])) : other.resign(begun));
    }
    await other.win({ game: "tiles", ranked: true });
  }
  // Colours and times are part of a result, and so are held fixed too.
  await server.query("UPDATE results SET grid = 'GGGGG', millis = 0, ended_at = 0");

  const seen = [];
  const ask = async (...request) =>
    seen.push(`${request.slice(0, 2).join(" ")} ${steady(await viewer.send(...request))}`);
  for (const game of GAMES) {
    const begun = await viewer.start({ game, day: TODAY });
    await viewer.guess(begun, game === "tiles" ? "frogs" : "q");
    for (const guess of ["qzqzq", "7", "", "toolong"]) seen.push(steady(await viewer.attempt(begun, guess)));
    for (const path of [
      "/leaderboard?",
      "/leaderboard?perfect=apart&",
      "/leaderboard?board=open&",
      "/ladder?",
      `/groups/${id}?`,
    ])
      seen.push(steady(await viewer.send("GET", `${path}game=${game}`)));
    for (const word of words) {
      await ask("POST", "/challenges", { game, word });
      await ask("POST", "/sets/preview", { game, text: word });
      await ask("POST", "/sets", { game, title: word, words: [{ word }] });
    }
  }
  for (const name of words) {
    await ask("PUT", "/me", { name });
    await ask("POST", "/groups", { name });
  }
  for (const path of ["/me/today", `/me/archive?month=${TODAY.slice(0, 7)}`, "/options"]) await ask("GET", path);
  return seen;
}

test("two sites that differ only in today's word look the same to a player who has not finished", async () => {
  const answers = wordsOf(lexicon.current.list(5)).filter((word) => !word.includes("q"));
  const cases = fc.record({
    words: fc.uniqueArray(fc.constantFrom(...answers), { minLength: 2, maxLength: 2 }),
    scores: fc.array(fc.integer({ min: 0, max: 2 }), { minLength: 4, maxLength: 4 }),
  });
  await fc.assert(
    fc.asyncProperty(cases, async ({ words, scores }) => {
      const views = [];
      for (const answer of words) {
        const { server, giveBack } = await borrowServer({
          now: `${addDays(TODAY, -5)}T12:00:00Z`,
          bindings: { OPERATOR_KEY },
        });
        views.push(await seenWith(server, answer, words, scores).finally(giveBack));
      }
      expect(views[0]).toEqual(views[1]);
      for (const word of words) expect(views[0].join()).toContain(`It is ${word.toUpperCase()}`);
    }),
    { numRuns: 2, endOnFailure: true, examples: [[{ words: ["robin", "grace"], scores: [2, 2, 1, 0] }]] },
  );
});
