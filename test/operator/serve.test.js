import { spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { MANIFEST } from "../../cli/runtime";
import { ownFolder, ownServer } from "../support/fixtures";
import { createPlayer } from "../support/player";
import { listen } from "../support/rooms";
import { ROOT } from "../support/server";
import { run, serve } from "./support";

const BUILT = join(ROOT, "dist/cli/serve.js");
const NOBODY = 65_534;
// Only Linux has /proc, and more loopback addresses without setting them up.
const LINUX = process.platform === "linux";

const start = (data, ...args) => serve("node", [BUILT, "--port", "0", "--data", data, ...args]);

/** A start that should be refused. The time limit ends a server that starts after all. */
async function attempt(data, user) {
  const { status, output } = await run(process.execPath, [BUILT, "--port", "0", "--data", data], {
    ...user,
    timeout: 60_000,
  });
  return { status, lines: output.trim().split("\n") };
}

/** One line, which names the folder. */
const refusal = (data, cause) => ({
  status: 1,
  lines: [expect.stringContaining(`Cannot use the data folder ${data}: ${cause}`)],
});

/** Sends a path and headers as they are written, which `fetch` would not. */
async function send(url, path, { body, ...options } = {}) {
  const sent = request(url, { path, agent: false, ...options }).end(body);
  const [response] = await once(sent, "response");
  return { status: response.statusCode, body: await text(response) };
}

const runtimeOf = ({ pid }) => Number(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"));
const isRunning = (pid) => existsSync(`/proc/${pid}/fd/0`);

/** The sockets that a process listens on, as /proc writes them. */
function listenersOf(pid) {
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return "closed since it was listed";
    }
  });
  return ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(existsSync)
    .flatMap((table) => readFileSync(table, "utf8").split("\n"))
    .map((line) => line.trim().split(/\s+/))
    .filter((row) => row[3] === "0A" && open.includes(`socket:[${row[9]}]`))
    .map((row) => row[1]);
}

const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));

function copyOf(folder) {
  const copy = ownFolder();
  cpSync(folder, copy, { recursive: true });
  return copy;
}

test("the command explains itself, a taken port, a bad option and a folder in use", async () => {
  const data = ownFolder();
  const first = await start(data);
  const second = attempt(data);
  const { port } = new URL(first.url);
  for (const [args, status, message] of [
    [["--help"], 0, "--data FOLDER"],
    [["--port", port], 1, `Port ${port} is already in use.`],
    [["--port", "eighty"], 1, "--port takes a number"],
    [["--host", "", "--port", port], 1, "--host takes an address"],
    [["--prot", "80"], 1, "Unknown option '--prot'"],
  ]) {
    expect(await run("node", [BUILT, "--data", data, ...args])).toMatchObject({
      status,
      output: expect.stringContaining(message),
    });
  }
  expect(await second).toEqual(refusal(data, "another Mystery Word server is using it"));
  expect((await fetch(`${first.url}/api/health`)).status).toBe(200);
});

test.runIf(LINUX)("with --host, the address that it prints has the game and nothing else", async () => {
  const server = await start(ownFolder(), "--host", "127.0.0.2");
  const { url } = server;
  const { hostname, port } = new URL(url);
  expect([hostname, (await fetch(`${url}/api/health`)).status]).toEqual(["127.0.0.2", 200]);
  const exposed = [server.pid, runtimeOf(server)]
    .flatMap(listenersOf)
    .filter((socket) => !socket.startsWith("0100007F:"));
  expect.soft(exposed).toEqual([`0200007F:${Number(port).toString(16).toUpperCase().padStart(4, "0")}`]);

  const local = { headers: { host: "localhost" } };
  for (const path of [
    "/cdn-cgi/platform-proxy",
    "/rules/../cdn-cgi/platform-proxy",
    "/rules/%2e%2E/cdn-cgi/platform-proxy",
    "/cdn-cgi\\platform-proxy",
    "//cdn-cgi/platform-proxy",
    "/%63dn-CGI/platform-proxy",
  ])
    expect
      .soft([path, await send(url, path, local)])
      .toEqual([path, { status: 404, body: "There is nothing at this address." }]);
  const invalid = { status: 400, body: "The address is not valid." };
  expect.soft(await send(url, `${url}/cdn-cgi/platform-proxy`, local)).toEqual(invalid);
  expect.soft(await send(url, "/", { headers: { host: "localhost/cdn-cgi/platform-proxy?" } })).toEqual(invalid);

  const health = async (headers) => (await send(url, "/api/health", { headers })).body;
  expect.soft(await health({ connection: "Upgrade", upgrade: "websocket" })).toBe("Only a room has a WebSocket.");
  expect.soft(await health({ connection: "Upgrade", upgrade: "h2c" })).toContain('"ok":true');
  expect.soft(await health({ "MF-Original-URL": `${url}/robots.txt` })).toContain('"ok":true');

  const player = createPlayer(server);
  const { code } = await player.ok("POST", "/rooms", { game: "tiles" });
  const live = await listen(server, player, code, { origin: url });
  await createPlayer(server).ok("POST", `/rooms/${code}/join`, { name: "Bo" });
  await expect.poll(() => live.latest().size).toBe(1);
  live.socket.terminate();
  await expect(listen(server, player, code, { origin: "http://127.0.0.3" })).rejects.toThrow("403");

  const rename = (origin) => player.send("PUT", "/me", { name: "Ada" }, { headers: { origin } });
  expect([(await rename(url)).status, (await rename("http://127.0.0.3")).status]).toEqual([200, 403]);
  for (const size of [200_000, 5_000_000])
    expect((await player.send("PUT", "/me", { name: "a".repeat(size) })).code).toBe("too_large");
  expect((await player.get("/me")).name).toBe("Ada");
});

test.runIf(LINUX)("the limit on an address counts the connection's, whatever a client claims", async () => {
  const limit = 3;
  const copy = ownFolder();
  for (const name of ["package.json", "dist/cli", "dist/web", "dist/worker"])
    cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(copy, "node_modules"));
  const manifest = JSON.parse(readFileSync(join(copy, "dist", MANIFEST), "utf8"));
  manifest.ratelimits.ADDRESS_LIMIT.simple.limit = limit;
  writeFileSync(join(copy, "dist", MANIFEST), JSON.stringify(manifest));
  const { url } = await serve("node", [join(copy, "dist/cli/serve.js"), "--port", "0", "--data", ownFolder()]);

  const statusFrom = async (localAddress, claim) =>
    (await send(url, "/api/options", { localAddress, headers: { "CF-Connecting-IP": claim } })).status;
  const statuses = [];
  // Enough to pass the limit even if a new minute begins among them.
  for (let sent = 0; sent <= 2 * limit; sent++) statuses.push(await statusFrom("127.0.0.3", `127.0.1.${sent}`));
  expect(statuses).toContain(429);
  expect(await statusFrom("127.0.0.4", "127.0.0.3")).toBe(200);
});

test.runIf(LINUX)(
  "after kill -9, the next start ends the runtime that was left and carries on, with the same key for the desk",
  async () => {
    const data = ownFolder();
    const first = await start(data);
    const player = await createPlayer(first).named("Ada");
    const orphan = runtimeOf(first);
    onTestFinished(() => void (isRunning(orphan) && process.kill(orphan, "SIGKILL")));
    process.kill(first.pid, "SIGKILL");
    await first.ended;
    expect(isRunning(orphan)).toBe(true);

    const second = await start(data, "--port", new URL(first.url).port);
    expect([isRunning(orphan), (await player.get("/me")).name]).toEqual([false, "Ada"]);
    const [, desk, key] = /desk is at (\S+) and its key is (\S+)/.exec(first.printed);
    expect([desk, statSync(join(data, "operator-key")).mode & 0o777]).toEqual([`${second.url}/operator`, 0o600]);
    expect(second.printed).toContain(key);
    expect(await player.get("/operator/key", { headers: { authorization: `Bearer ${key}` } })).toEqual({
      change: null,
    });

    process.kill(runtimeOf(second), "SIGKILL");
    expect(await second.ended).toMatchObject({
      status: 1,
      output: expect.stringContaining("workerd, stopped (SIGKILL)"),
    });
  },
);

test("a process that has since been given the old runtime's id is left alone", async () => {
  const bystander = spawn(process.execPath, ["-e", "process.stdin.pipe(process.stdout)"]);
  onTestFinished(() => void bystander.kill());
  const data = ownFolder();
  writeFileSync(join(data, "workerd.pid"), `${bystander.pid}\nworkerd serve\n`);
  await start(data);
  bystander.stdin.end("still here");
  expect(await text(bystander.stdout)).toBe("still here");
});

test("a damaged database is reported with its folder and a remedy", async () => {
  const sound = ownFolder();
  const earlier = await ownServer({ secret: null, data: sound });
  await earlier.player().get("/health");
  // Enough that SQLite moves it from its log into the file, where the start's own queries do not read it.
  await earlier.query("CREATE TABLE filler (bytes)");
  for (let rows = 0; rows < 6; rows++) await earlier.query("INSERT INTO filler VALUES (randomblob(1000000))");
  await earlier.stop();

  const whole = (bytes) => bytes.fill("x");
  const middle = (bytes) => bytes.fill("x", bytes.length / 2, bytes.length / 2 + 16_384);
  const cases = [
    [/d1.*\w{64}\.sqlite/, whole, "(SQLITE_NOTADB). Restore a backup"],
    [/d1.*\w{64}\.sqlite$/, middle, "(SQLITE_CORRUPT). Restore a backup"],
    [/d1.*metadata\.sqlite/, whole, "(SQLITE_NOTADB). Restore a backup"],
    [/kv.*\w{64}\.sqlite/, whole, "(SQLITE_NOTADB). Delete its kv folder"],
  ];
  await Promise.all(
    cases.map(async ([files, damage, remedy]) => {
      const data = copyOf(sound);
      for (const file of filesIn(data).filter((path) => files.test(path.slice(data.length))))
        writeFileSync(file, damage(readFileSync(file)));
      expect(await attempt(data)).toEqual(refusal(data, `a database in it is damaged ${remedy}`));
    }),
  );
});

test("a file in place of the folder is reported", async () => {
  const data = join(ownFolder(), "games");
  writeFileSync(data, "");
  expect(await attempt(data)).toEqual(refusal(data, "it is a file, not a folder"));
});

test.skipIf(process.platform === "win32")("a read-only folder or file is reported", async ({ skip }) => {
  // Root may write anywhere.
  const user = process.getuid() === 0 ? { uid: NOBODY } : {};
  const help = await run(process.execPath, [BUILT, "--help"], user).catch(() => undefined);
  skip(help?.status !== 0, "Only root can read this checkout.");

  const data = ownFolder();
  const file = join(data, "d1/games.sqlite");
  cpSync(join(ROOT, "package.json"), file);
  if (user.uid) for (const path of [data, ...filesIn(data)]) chownSync(path, NOBODY, NOBODY);
  for (const [path, name] of [
    [data, "it"],
    [file, file],
  ]) {
    chmodSync(path, 0o500);
    const result = await attempt(data, user);
    chmodSync(path, 0o700);
    expect(result).toEqual(refusal(data, `${name} is read-only`));
  }
});

test("the command closes abandoned games, as the cron trigger does on Cloudflare", async () => {
  const data = ownFolder();
  const earlier = await ownServer({ secret: null, data, now: "2026-01-05T12:00:00Z" });
  const player = earlier.player();
  await player.guess(await player.start({ game: "tiles", day: "2026-01-05" }), "cares");
  await earlier.stop();
  const later = createPlayer(await start(data), player.cookie);
  await expect.poll(async () => (await later.get("/me")).stats[0].played).toBe(1);
});

test("the page's addresses cost no Worker request, others get the page too, and a missing script is a 404 that is not kept", async () => {
  const { url } = await ownServer();
  async function load(path) {
    const response = await fetch(url + path, { redirect: "manual" });
    const { status, headers } = response;
    const [policy, cache] = [headers.get("content-security-policy"), headers.get("cache-control")];
    // The test server adds x-used to whatever the Worker answers.
    return { status, policy, cache, byWorker: headers.has("x-used"), body: await response.text() };
  }
  expect(await load("/assets/gone-12345678.js")).toMatchObject({ status: 404, cache: "no-store" });

  const page = await load("/");
  expect(page).toMatchObject({ status: 200, byWorker: false, policy: expect.stringContaining("script-src 'self'") });
  expect(await load("/no/such/page")).toEqual({ ...page, byWorker: true });

  const routes = readFileSync(join(ROOT, "web/app/shell/routes.ts"), "utf8").match(/(?<=^ +")\/(?!:)[^"]*(?=":)/gm);
  expect(routes).toContain("/rules");
  for (const route of routes) expect([route, await load(route.replaceAll(/:\w+\??/g, "x"))]).toEqual([route, page]);
});
