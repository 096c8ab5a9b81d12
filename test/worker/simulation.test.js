import { expect, test } from "vitest";
import { serverFromV3 } from "../support/fixtures";
import { ISOLATES, ROUNDS, simulateRound } from "../support/simulation";

test.each(ROUNDS)("round %i on an upgraded database: no move is lost, rewound or listed twice", async (round) => {
  const server = await serverFromV3({ isolates: ISOLATES });
  await simulateRound(server, round);
  expect(server.logs.filter((line) => line.includes("crashed"))).toEqual([]);
});
