import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ownFolder, ownServer } from "../support/fixtures";
import { createPlayer } from "../support/player";
import { ROOT } from "../support/server";
import { copyProject, run, serve, succeed } from "./support";

const BUILT = join(ROOT, "dist/cli/serve.js");

async function tarball() {
  const [cwd, folder] = [copyProject(), ownFolder()];
  return join(folder, (await succeed("npm", ["pack", "--silent", "--pack-destination", folder], { cwd })).trim());
}

async function gitUrl() {
  const cwd = copyProject({ bare: true });
  const identity = ["-c", "user.name=Test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...identity, "commit", "-m", "Copy"]])
    await succeed("git", args, { cwd });
  return `git+${pathToFileURL(cwd)}`;
}

test.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])(
  "installed from %s, the command serves the whole game and keeps its data across a restart",
  { timeout: 400_000 },
  async (_, source) => {
    const cwd = ownFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    await succeed("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", await source()], { cwd });
    const start = () =>
      serve(join(cwd, "node_modules/.bin/mystery-word"), ["--port", "0", "--data", "our games"], { cwd });

    const first = await start();
    expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    await succeed("npm", ["run", "-s", "smoke", "--", first.url]);
    const player = await createPlayer(first).named("Ada");
    const game = await player.guess(await player.start({ game: "hangman", ranked: true }), "e");
    await first.stop();

    const again = createPlayer(await start(), player.cookie);
    expect([(await again.get("/me")).name, await again.get(`/games/${game.id}`)]).toEqual(["Ada", game]);
  },
);

test("the command explains itself, a taken port and a bad option", async () => {
  const data = ["--data", ownFolder()];
  const { port } = new URL((await serve("node", [BUILT, "--port", "0", ...data])).url);
  for (const [args, status, text] of [
    [["--help"], 0, "--data FOLDER"],
    [["--port", port], 1, `Port ${port} is already in use.`],
    [["--port", "eighty"], 1, "--port takes a number"],
    [["--prot", "80"], 1, "Unknown option '--prot'"],
  ]) {
    expect(await run("node", [BUILT, ...data, ...args])).toMatchObject({
      status,
      output: expect.stringContaining(text),
    });
  }
});

// Only Linux has a second loopback address without setting one up.
test.runIf(process.platform === "linux")(
  "with --host, the address that it prints is the one that it serves",
  async () => {
    const { url } = await serve("node", [BUILT, "--host", "127.0.0.2", "--port", "0", "--data", ownFolder()]);
    expect([new URL(url).hostname, (await fetch(`${url}/api/health`)).status]).toEqual(["127.0.0.2", 200]);
  },
);

test("the command closes abandoned games, as the cron trigger does on Cloudflare", async () => {
  const data = ownFolder();
  const earlier = await ownServer({ secret: null, data, now: "2026-01-05T12:00:00Z" });
  const player = earlier.player();
  await player.guess(await player.start({ game: "tiles", day: "2026-01-05" }), "cares");
  await earlier.stop();
  const later = createPlayer(await serve("node", [BUILT, "--port", "0", "--data", data]), player.cookie);
  await expect.poll(async () => (await later.get("/me")).stats[0].played).toBe(1);
});
