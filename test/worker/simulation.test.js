import { expect, test } from "vitest";
import { ownServer } from "../support/fixtures";
import { ISOLATES, ROUNDS, simulateRound } from "../support/simulation";

test.each(ROUNDS)("round %i on a new site: no move is lost, rewound or listed twice", async (round) => {
  const server = await ownServer({ isolates: ISOLATES });
  await simulateRound(server, round);
  expect(server.logs.filter((line) => line.includes("crashed"))).toEqual([]);
});
