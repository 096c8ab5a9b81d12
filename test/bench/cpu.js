import { startServer } from "../support/server";
import { range } from "../support/words";
import { OPERATOR_KEY, relayStorage, startIsolates } from "./cpu-meter";
import { inputRequests, playRequests, storedRequests } from "./cpu-requests";
import { median } from "./report";

const LIMIT_MS = 10;
const ROUNDS = 3;
const REPEATS = 3;

const figure = (samples) => `${median(samples).toFixed(1)}${median(samples) > LIMIT_MS ? " MISSED" : ""}`;
const line = (...cells) => console.log(`| ${cells.join(" | ")} |`);

function table(...headings) {
  console.log();
  line(...headings);
  line(...headings.map(() => "---"));
}

const casesOf = (requests, relay) =>
  Object.entries(requests).map(([name, prepare]) => ({ name, prepare, relay, first: [], warm: [] }));

/** Each case gets an isolate that has served nothing, in a process that has: a hosted one is never new. */
async function measureRound(cases) {
  const { meters, startUp, stop } = await startIsolates([cases[0], ...cases].map(({ relay }) => relay));
  try {
    const [usedMeter, ...newMeters] = meters;
    for (const { prepare, relay } of cases) if (relay === cases[0].relay) await usedMeter(await prepare());
    for (const [index, { prepare, first, warm }] of cases.entries()) {
      first.push(await newMeters[index](await prepare()));
      for (const _ of range(1, REPEATS)) warm.push(await newMeters[index](await prepare()));
    }
    return startUp;
  } finally {
    await stop();
  }
}

async function measureInput(server, relay) {
  const { meters, stop } = await startIsolates([relay]);
  try {
    table("Input, warm", "A tenth of the largest body", "The largest", "Growth, 10× at most");
    for (const [name, request] of Object.entries(await inputRequests(server))) {
      const [small, large] = [[], []];
      for (const _ of range(1, REPEATS)) {
        small.push(await meters[0](request(0.1)));
        large.push(await meters[0](request(1)));
      }
      const growth = median(large) / median(small);
      line(name, figure(small), figure(large), `${growth.toFixed(1)}×${growth > 10 ? " MISSED" : ""}`);
    }
  } finally {
    await stop();
  }
}

export default async function cpu() {
  console.log(`\n## CPU time in ms, where the free plan allows ${LIMIT_MS}`);
  const servers = await Promise.all(range(1, 2).map(() => startServer({ now: null, bindings: { OPERATOR_KEY } })));
  const relays = await Promise.all(servers.map(relayStorage));
  try {
    const [usual, large] = await Promise.all(
      [1, 10].map(async (scale, site) => casesOf(await storedRequests(servers[site], scale), relays[site])),
    );
    const play = casesOf(await playRequests(servers[0]), relays[0]);
    const startUps = [];
    for (const _ of range(1, ROUNDS)) startUps.push(await measureRound([...play, ...usual, ...large]));

    table("Request", "New isolate", "Warm", "Ten times the size: new", "Warm");
    for (const { name, first, warm } of play) line(name, figure(first), figure(warm), "", "");
    for (const [index, { name, first, warm }] of usual.entries())
      line(name, ...[first, warm, large[index].first, large[index].warm].map(figure));
    console.log(`\nAn isolate starts in ${median(startUps).toFixed(0)} ms, of the 1,000 allowed.`);
    await measureInput(servers[0], relays[0]);
  } finally {
    for (const relay of relays) relay.close();
    await Promise.all(servers.map((server) => server.stop()));
  }
}
