import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { winningLine } from "../support/player";
import { listen, openRoom } from "../support/rooms";
import { startServer, TODAY } from "../support/server";
import { heading, median, ms, row, sum, timed, times } from "./report";

const SCORE = 4;
const FREE_PLAN = { requests: 100_000, roomCalls: 100_000, roomWrites: 100_000 };
/** As web/screens/rooms asks where there is no socket. */
const POLL_SECONDS = 4;
const LESSON = { pupils: 30, rounds: 10, minutes: 20 };

const bytesIn = ({ texts }) => sum(texts.map((text) => Buffer.byteLength(text)));

/** A room whose players and host all listen, and a count of its requests. */
async function liveRoom(server, size, rounds) {
  await server.control();
  const room = await openRoom(server, { rounds, seconds: 900 }, size);
  const everyone = [...room.players, room.host];
  const sockets = await Promise.all(everyone.map((player) => listen(server, player, room.code)));
  return { ...room, sockets, requests: 1 + size + sockets.length };
}

/** Everyone guesses within two seconds of each other, four times, and fetches the answer at the end. */
async function playRound(server, room) {
  await room.start();
  const answer = await server.answerOf(await room.enter(room.players[0]));
  const ends = await Promise.all(
    room.players.map(async (player, place) => {
      let game = await room.enter(player);
      await setTimeout((2000 * place) / room.players.length);
      for (const guess of winningLine(game, answer, SCORE))
        [game] = await Promise.all([player.guess(game, guess), setTimeout(2000)]);
      return game;
    }),
  );
  await Promise.all(
    room.players.map((player, place) =>
      player.ok("POST", `/games/${ends[place].id}/resume`, { state: ends[place].state }),
    ),
  );
  await setTimeout(300);
  room.requests += 2 + room.players.length * (SCORE + 2);
}

/** One move at a time, each beside a ranked daily's. */
async function latencies(server, room) {
  await room.start();
  const samples = { move: [], daily: [], seen: [] };
  const [screen] = room.sockets.slice(-1);
  for (const player of room.players.slice(0, 10)) {
    const solo = server.player();
    let [game, daily] = [await room.enter(player), await solo.start({ game: "tiles", day: TODAY })];
    for (const guess of ["cares", "mints", "bulks", "jumps"]) {
      await setTimeout(150);
      const ranked = await timed(() => solo.attempt(daily, guess));
      await setTimeout(20);
      const [move, seen] = await Promise.all([
        timed(() => player.attempt(game, guess)),
        timed(() => once(screen.socket, "message")),
      ]);
      [game, daily] = [move.body, ranked.body];
      for (const [kind, { time }] of Object.entries({ move, daily: ranked, seen })) samples[kind].push(time);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([kind, values]) => [kind, median(values)]));
}

async function measure(server, size) {
  const room = await liveRoom(server, size, 2);
  const opening = { ...(await server.control()), requests: room.requests };
  const before = room.sockets.map(bytesIn);
  await playRound(server, room);
  const round = { ...(await server.control()), requests: room.requests - opening.requests };
  const bytes = room.sockets.map((live, place) => bytesIn(live) - before[place]);
  const speed = await latencies(server, room);
  for (const { socket } of room.sockets) socket.terminate();
  await setTimeout(500);
  return { opening, round, speed, phone: median(bytes.slice(0, -1)), screen: bytes.at(-1) };
}

export default async function rooms() {
  heading("Live rooms");
  const server = await startServer();
  try {
    const [small, lesson, large] = [
      await measure(server, 10),
      await measure(server, LESSON.pupils),
      await measure(server, 100),
    ];
    for (const [size, { speed, phone, screen }] of [
      [10, small],
      [100, large],
    ]) {
      const { move, daily, seen } = speed;
      row(
        `${size} players: a move's round trip, beside a ranked daily's`,
        `${ms(move)} (${times(move / daily)})`,
        ms(daily),
        "1.5× at most",
        move <= 1.5 * daily,
      );
      row(`${size} players: from sending a move until others are sent it`, ms(seen), "", "333 ms at most", seen <= 333);
      row(
        `${size} players: KB pushed in a round, to a phone and to the big screen`,
        `${(phone / 1000).toFixed(0)} and ${(screen / 1000).toFixed(0)}`,
      );
    }
    for (const use of Object.keys(FREE_PLAN)) {
      const [ten, hundred] = [small, large].map(({ opening, round }) => opening[use] + round[use]);
      row(
        `Joining and a round, for 100 players beside 10: ${use}`,
        `${hundred} (${times(hundred / ten)})`,
        ten,
        "about 10×",
        hundred <= 11 * ten,
      );
    }
    const polls = ((LESSON.pupils + 1) * LESSON.minutes * 60) / POLL_SECONDS;
    for (const [use, quota] of Object.entries(FREE_PLAN)) {
      const cost = lesson.opening[use] + LESSON.rounds * lesson.round[use];
      row(
        `Lessons of 30 pupils and 10 rounds that the free plan's ${use} allow in a day`,
        `${Math.floor(quota / cost)}, at ${cost} each`,
      );
      if (use === "requests")
        row(
          "The same with no sockets, for 20 minutes",
          `${Math.floor(quota / (cost + polls))}, at ${cost + polls} each`,
        );
    }
  } finally {
    await server.stop();
  }
}
