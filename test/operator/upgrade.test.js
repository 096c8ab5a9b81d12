import { describe, expect, test } from "vitest";
import { serverFromV1 } from "../support/fixtures";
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
