import { once } from "node:events";
import { createServer } from "node:http";

/** Another site than the game's. Two ports of one name would be the same site. */
export const CLUB = "club.test";

/** A club's page, with a field of its own. It holds whatever HTML its address gives as `html`. */
export function serveHostPage({ url }, response) {
  const html = new URL(url, `http://${CLUB}`).searchParams.get("html") ?? "";
  response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(
    `<!doctype html><meta name="viewport" content="width=device-width"><title>The club</title>
     <body style="margin: 0"><p>The club's news <input aria-label="Search" autofocus></p>${html}`,
  );
}

export const hostPath = (html) => `/?${new URLSearchParams({ html })}`;

export async function startHost() {
  const host = createServer(serveHostPage);
  await once(host.listen(0, "127.0.0.1"), "listening");
  return { port: host.address().port, stop: () => host.close().closeAllConnections() };
}
