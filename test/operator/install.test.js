import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ownFolder } from "../support/fixtures";
import { createPlayer } from "../support/player";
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
