import { once } from "node:events";
import WebSocket from "ws";
import { range } from "./words";

/** A room with a presenting host and some members, named "Player 1" and so on. */
export async function openRoom(server, settings = {}, size = 2, host = server.player()) {
  const { code } = await host.ok("POST", "/rooms", { game: "tiles", ...settings });
  const path = `/rooms/${code}`;
  const join = async (name, player = server.player()) => (await player.ok("POST", `${path}/join`, { name }), player);
  const players = [];
  for (const number of range(1, size)) players.push(await join(`Player ${number}`));
  return {
    code,
    path,
    host,
    players,
    join,
    look: (player = host) => player.get(path),
    enter: (player, options) => player.start({ game: settings.game ?? "tiles", room: code }, options),
    /** Starts the next round, and moves the server's clock past its countdown. */
    async start() {
      const room = await host.ok("POST", `${path}/start`);
      await server.control({ now: new Date(room.startsAt).toISOString(), atOnce: true });
      return room;
    },
    /** Moves the server's clock on. */
    async wait(seconds) {
      const { now } = await players[0].get(path);
      await server.control({ now: new Date(now + 1000 * seconds).toISOString() });
    },
  };
}

/** A real socket, with every text that it has been sent. It rejects with the status of a refusal. */
export async function listen(server, player, code, headers = {}) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/rooms/${code}/live`, {
    headers: { ...(player.cookie && { cookie: player.cookie }), ...headers },
  });
  const texts = [];
  socket.on("message", (data) => texts.push(`${data}`));
  const closed = new Promise((resolve) => socket.on("close", resolve));
  await once(socket, "open");
  return { socket, texts, closed, latest: () => JSON.parse(texts.findLast((text) => text !== "pong") ?? "{}") };
}
