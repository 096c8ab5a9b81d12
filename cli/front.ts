// The only listener that the network can reach. Miniflare trusts whoever talks to it, so it stays behind this one.
import { once } from "node:events";
import { createServer, IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { networkInterfaces } from "node:os";
import { unescape } from "node:querystring";
import { createProxyServer } from "httpxy";
import { MOST_KILOBYTES, takesList } from "../worker/common/limits";

/** Cloudflare's and Miniflare's own headers, and those that concern only the client's connection. */
const NOT_PASSED_ON = /^(cf-.*|mf-.*|upgrade|expect)$/;
const RUNTIME_PATH = /[/\\]cdn-cgi/i;
const ROOM_SOCKET = /^\/api\/rooms\/\w+\/live$/;
const PLAIN_HOST = /^[\w.:[\]-]+$/;
/** The Worker refuses smaller bodies itself. It hangs up on larger ones, and its answer would be lost with the upload. */
const LARGEST_BODY = 1024 * 1024;

function tooLarge({ pathname }: URL): string {
  const kilobytes = MOST_KILOBYTES[takesList(pathname) ? "list" : "usual"];
  return JSON.stringify({ error: { code: "too_large", message: `The request is larger than ${kilobytes} KB.` } });
}

/** Node gives a server that takes any upgrade every upgrade, and some clients offer HTTP/2 with each request. */
class RequestOrSocket extends IncomingMessage {
  get upgrade(): boolean {
    return this.headers.upgrade?.toLowerCase() === "websocket";
  }
  set upgrade(_: boolean) {}
}

export async function listen(host: string, port: number): Promise<Server> {
  const server = createServer({ IncomingMessage: RequestOrSocket }).listen(port, host);
  await once(server, "listening").catch((error: NodeJS.ErrnoException) => {
    if (error.code === "EADDRINUSE")
      throw new Error(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`);
    throw new Error(`Cannot listen on ${host}, port ${port} (${error.code}). Check --host and --port.`);
  });
  return server;
}

export function addressesOf(server: Server, host: string): string[] {
  const { port } = server.address() as AddressInfo;
  const own = Object.values(networkInterfaces()).flatMap((found = []) =>
    found.filter((entry) => entry.family === "IPv4"),
  );
  const hosts = host === "0.0.0.0" || host === "::" ? own.map((entry) => entry.address) : [host];
  return hosts.map((name) => `http://${name.includes(":") ? `[${name}]` : name}:${port}/`);
}

/** The runtime joins Host to the path and parses the whole, so a Host that is more than a name could hide a path. */
function urlOf({ headers: { host = "" }, url = "" }: IncomingMessage): URL | undefined {
  const whole = `http://${host}${url}`;
  return PLAIN_HOST.test(host) && url.startsWith("/") && URL.canParse(whole) ? new URL(whole) : undefined;
}

function refuse(response: ServerResponse, status: number, message: string, type = "text/plain"): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(status, { "content-type": type, "cache-control": "no-store" }).end(message);
}

function prepare(request: IncomingMessage, url: URL): void {
  const { headers, socket } = request;
  request.url = url.pathname + url.search;
  for (const name of Object.keys(headers)) if (NOT_PASSED_ON.test(name)) delete headers[name];
  headers["cf-connecting-ip"] = socket.remoteAddress;
}

/** Passes requests and rooms' sockets on to the Worker, once it has started. Host is kept, because it compares Origin with that. */
export function forward(front: Server, worker: Promise<{ url: URL }>): void {
  // A connection each: workerd drops those that are idle or have an unread body, which would fail another's request.
  const proxy = createProxyServer({ agent: false });

  front.on("request", (request, response) => {
    const url = urlOf(request);
    if (!url) return refuse(response, 400, "The address is not valid.");
    if (RUNTIME_PATH.test(unescape(url.pathname))) return refuse(response, 404, "There is nothing at this address.");
    if (Number(request.headers["content-length"]) > LARGEST_BODY)
      return refuse(response, 413, tooLarge(url), "application/json");
    prepare(request, url);
    worker
      .then(({ url: target }) => proxy.web(request, response, { target }))
      .catch(() => refuse(response, 502, "The game is not answering just now."))
      // A body that is left half read would block the client's next request on this connection.
      .finally(() => request.unpipe().resume());
  });

  front.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    const url = urlOf(request);
    if (!url || !ROOM_SOCKET.test(url.pathname))
      return void socket.end("HTTP/1.1 400 Bad Request\r\nConnection: close\r\n\r\nOnly a room has a WebSocket.");
    prepare(request, url);
    request.headers.upgrade = "websocket";
    worker
      .then(({ url: target }) => proxy.ws(request, socket as Socket, { target }, head))
      .catch(() => socket.destroy());
  });
}
