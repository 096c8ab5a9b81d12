// Checks a deployment as a player would meet it. The game is unranked, so no board changes.
import { createHash } from "node:crypto";
import { fetch as fetchOrUpgrade } from "miniflare";
import type { Room } from "../worker/features/rooms/view";
import type { Game } from "../worker/match/view";
import { runCommand } from "./command";

const USAGE = "Usage: npm run smoke -- URL";
const LETTERS = "eaitronslcudpmhgbyfvwkxzqj";
const TIMEOUT_MS = 15_000;

function check(passed: boolean, claim: string): void {
  if (!passed) throw new Error(`FAILED  ${claim}`);
  console.log(`ok      ${claim}`);
}

await runCommand(async () => {
  const typed = process.argv[2]?.trim();
  if (typed === "--help") return console.log(USAGE);
  const address = typed?.includes("://") ? typed : `https://${typed}`;
  if (!typed || !URL.canParse(address)) throw new Error(USAGE);
  const { origin } = new URL(address);
  let cookie = "";

  async function request(path: string, body?: object): Promise<Response> {
    const response = await fetch(origin + path, {
      headers: { cookie, "content-type": "application/json" },
      signal: AbortSignal.timeout(TIMEOUT_MS),
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    }).catch((error: Error) => {
      throw new Error(
        `FAILED  ${origin} could not be reached: ${((error.cause as Error | undefined) ?? error).message}`,
      );
    });
    if (!response.ok)
      throw new Error(`FAILED  ${path} answered ${response.status}: ${(await response.text()).slice(0, 300)}`);
    cookie = response.headers.get("set-cookie")?.split(";")[0] ?? cookie;
    return response;
  }

  const page = await request("/");
  const script = /\/assets\/[\w-]+\.js/.exec(await page.text())?.[0];
  check(
    script !== undefined && page.headers.has("content-security-policy"),
    "the page is served, with its security policy",
  );
  check(/javascript/.test((await request(script!)).headers.get("content-type") ?? ""), "its script is served");
  check(/"ok":true/.test(await (await request("/api/health")).text()), "the Worker reaches KV and D1");

  let game: Game = await (await request("/api/games", { game: "hangman", limit: 25 })).json();
  const { commitment } = game;
  for (const guess of LETTERS) {
    if (game.status === "playing")
      game = await (await request(`/api/games/${game.id}/guesses`, { state: game.state, guess })).json();
  }
  check(game.status === "won" && !game.ranked, `an unranked game is played to its end (${game.answer})`);
  check(
    createHash("sha256").update(`${game.salt}:${game.answer}`).digest("hex") === commitment,
    "its answer matches its commitment",
  );

  const { code }: Room = await (await request("/api/rooms", { game: "hangman" })).json();
  // Node 20 has no WebSocket of its own.
  const { webSocket } = await fetchOrUpgrade(`${origin}/api/rooms/${code}/live`, {
    headers: { cookie, upgrade: "websocket" },
  });
  const pushed = await new Promise<string>((resolve) => {
    webSocket?.addEventListener("message", ({ data }) => resolve(`${data}`));
    webSocket?.accept();
    setTimeout(resolve, TIMEOUT_MS, "").unref();
    if (!webSocket) resolve("");
  });
  webSocket?.close();
  check(pushed.includes(code), "a room opens, and its socket is told of it");
});
