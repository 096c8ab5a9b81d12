import { once } from "node:events";
import { createServer, request } from "node:http";
import { CLUB, serveHostPage } from "../support/host-page";

/** Not a loopback name, so a browser treats it as an insecure address. */
export const CLASSROOM = "classroom.test";

/** A browser's only way out: it shows one server as `CLASSROOM`, and a page to embed it in as `CLUB`, and refuses everything else. */
export async function startProxy(server) {
  const answered = [];
  const proxy = createServer((incoming, outgoing) => {
    const { method, headers, url } = incoming;
    if (headers.host === CLUB) return serveHostPage(incoming, outgoing);
    if (headers.host !== CLASSROOM) return outgoing.writeHead(403).end();
    const { pathname, search } = new URL(url);
    const forwarded = request(server.url, { path: pathname + search, method, headers, agent: false }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    outgoing.on("finish", () => answered.push(pathname));
    incoming.pipe(forwarded.on("error", () => outgoing.destroy()));
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  return { answered, port: proxy.address().port, stop: () => proxy.close().closeAllConnections() };
}
