import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { dayAt } from "../../worker/common/days";
import { ownFolder } from "../support/fixtures";
import { createPlayer } from "../support/player";
import { listen, openRoom } from "../support/rooms";
import { copyProject, serve, succeed } from "./support";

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

/** One round of a room, as its big screen is last told of it. */
async function playRoom(site) {
  const host = createPlayer(site);
  const set = await host.ok("POST", "/sets", { title: "One", game: "tiles", words: [{ word: "crane" }] });
  const room = await openRoom({ player: () => createPlayer(site) }, { set: set.code }, 1, host);
  const screen = await listen(site, host, room.code);
  await host.ok("POST", `${room.path}/start`);
  const [player] = room.players;
  // The countdown runs by the real clock here.
  await expect
    .poll(async () => (await player.attempt(await room.enter(player), "crane")).status, { interval: 500 })
    .toBe(200);
  await expect.poll(() => screen.latest().phase).toBe("over");
  screen.socket.close();
  return screen.latest();
}

test.each([
  ["a tarball", tarball],
  ["a git URL", gitUrl],
])(
  "installed from %s, the command serves the whole game and keeps its data across a restart",
  { timeout: 900_000 },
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
    const day = dayAt(Date.now());
    const daily = await player.resign(await player.guess(await player.start({ game: "tiles", day }), "cares"));
    expect(daily).toMatchObject({ ranked: true, status: "lost", answer: expect.stringMatching(/^[a-z]{5}$/) });
    expect(await playRoom(first)).toMatchObject({ phase: "over", answers: ["crane"], players: [{ status: "won" }] });
    await first.stop();

    const again = createPlayer(await start(), player.cookie);
    expect([(await again.get("/me")).name, await again.get(`/games/${game.id}`)]).toEqual(["Ada", game]);
  },
);
