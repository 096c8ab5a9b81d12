// A room's WebSockets, which only push. They hibernate with the object, so nothing here may be needed after a sleep.
import type { DurableObjectState, WebSocket as Socket } from "@cloudflare/workers-types";
import type { Room } from "./view";

/** Changes are gathered for this long, or a burst of moves would each go to everyone. */
const GATHER_MS = 100;
/** A socket that has pinged and then stopped is dead, though it may not have closed. */
const SILENCE_MS = 75_000;
const MOST_EACH = 4;
/** Tells a page not to connect again, but to ask what has happened. */
const SHUT_OUT = 4000;

export type Sockets = {
  accept(player: string): Response;
  playerOf(socket: Socket): string;
  /** Until when each player's sockets vouch for them. */
  presence(): Map<string, number>;
  /** Sends everyone their Room shortly, if it has changed. */
  pushSoon(): void;
  closeAll(): void;
};

type Viewer = { admits(player: string): boolean; roomOf(player: string): Room };

export function createSockets(ctx: DurableObjectState, viewer: () => Viewer | undefined): Sockets {
  const sent = new WeakMap<Socket, string>();
  let isGathering = false;
  const playerOf = (socket: Socket): string => ctx.getTags(socket)[0]!;
  const open = (player?: string): Socket[] =>
    ctx.getWebSockets(player).filter(({ readyState }) => readyState === WebSocket.OPEN);
  ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));

  function push(): void {
    isGathering = false;
    const view = viewer();
    for (const socket of open()) {
      const player = playerOf(socket);
      if (!view?.admits(player)) {
        socket.close(SHUT_OUT);
        continue;
      }
      const { now, ...room } = view.roomOf(player);
      const text = JSON.stringify(room);
      if (sent.get(socket) !== text) socket.send(`{"now":${now},${text.slice(1)}`);
      sent.set(socket, text);
    }
  }

  return {
    playerOf,
    accept(player) {
      for (const extra of open(player).slice(MOST_EACH - 1)) extra.close(SHUT_OUT);
      const [client, server] = Object.values(new WebSocketPair());
      ctx.acceptWebSocket(server!, [player]);
      return new Response(null, { status: 101, webSocket: client } as ResponseInit);
    },
    presence() {
      const until = new Map<string, number>();
      for (const socket of open()) {
        const pingedAt = ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? Infinity;
        until.set(playerOf(socket), Math.max(until.get(playerOf(socket)) ?? 0, pingedAt + SILENCE_MS));
      }
      return until;
    },
    pushSoon() {
      if (isGathering || open().length === 0) return;
      isGathering = true;
      setTimeout(push, GATHER_MS);
    },
    closeAll: () => open().forEach((socket) => socket.close(SHUT_OUT)),
  };
}
