import { describe, expect, test } from "vitest";
import { serverFromV1, V1 } from "../support/fixtures";
import { hasCommit, workerAt } from "../support/releases";
import { ISOLATES, ROUNDS, simulateRound } from "../support/simulation";

const RELEASES = [
  { commit: "76a00c2", knows: ({ game, language, set }) => game !== "quartet" && language === "en" && !set },
  { commit: "c8e47d0", knows: () => true, hasLadder: true },
];

describe.each(RELEASES)("from a version 1 database, with $commit still serving", (release) => {
  test.skipIf(!hasCommit(release.commit)).each(ROUNDS)("round %i", async (round) => {
    const server = await serverFromV1({ isolates: ISOLATES, released: workerAt(release.commit) });
    expect(await simulateRound(server, round, release)).toBeGreaterThan(0);
  });
});

test.skipIf(!hasCommit("c8e47d0"))(
  "a rollback on the first day finds closed games closed, and a set's open",
  async () => {
    const server = await serverFromV1({ released: workerAt("c8e47d0"), now: "2027-01-10T12:00:00Z" });
    const [player, earlier] = [server.player(V1.cookie), { faults: { isolate: "released" } }];
    const { code } = await player.ok("POST", "/sets", { title: "One", game: "hangman", words: [{ word: "river" }] });
    await player.ok("POST", "/sets/join", { code, name: "Ada" });
    const word = await player.guess(await player.start({ game: "hangman", set: code, index: 0 }), "r");
    await server.cron();

    await server.control({ now: "2027-01-20T12:00:00Z" });
    await player.get("/_cron", earlier);
    expect((await player.get(`/games/${V1.games["a challenge in play"].id}`, earlier)).status).toBe("lost");
    expect((await player.guess(word, "i", earlier)).status).toBe("playing");
  },
);
