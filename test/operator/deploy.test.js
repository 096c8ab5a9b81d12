import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { ownFolder } from "../support/fixtures";
import { createPlayer } from "../support/player";
import { mockCloudflare } from "./cloudflare-mock";
import { copyProject, run, succeed } from "./support";

const MODULE_TYPES = {
  "application/javascript+module": "ESModule",
  "application/octet-stream": "Data",
  "text/plain": "Text",
};

/** Runs only what was uploaded, with only the bindings that the upload names, on empty storage. */
async function startUpload(folder, { metadata, modules }) {
  const { config } = metadata.assets;
  const bound = (type) => metadata.bindings.filter((binding) => binding.type === type).map((binding) => binding.name);
  writeFileSync(join(folder, "web/_headers"), config._headers);
  const miniflare = new Miniflare({
    cf: false,
    compatibilityDate: metadata.compatibility_date,
    modulesRoot: join(folder, "worker"),
    modules: modules.map(({ name, file }) => ({ type: MODULE_TYPES[file.type], path: join(folder, "worker", name) })),
    kvNamespaces: bound("kv_namespace"),
    d1Databases: bound("d1"),
    assets: {
      directory: join(folder, "web"),
      assetConfig: { not_found_handling: config.not_found_handling },
      routerConfig: { has_user_worker: true, static_routing: { user_worker: config.run_worker_first } },
    },
  });
  onTestFinished(() => miniflare.dispose());
  return (await miniflare.ready).origin;
}

test("`wrangler deploy` on a new account needs no id, migration or secret, and what it uploads plays", async () => {
  const uploaded = ownFolder();
  const { account, url, stop } = await mockCloudflare(uploaded);
  onTestFinished(stop);
  const env = {
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: "token",
    CLOUDFLARE_ACCOUNT_ID: "account",
    WRANGLER_HIDE_BANNER: "true",
  };
  expect(await succeed("npx", ["wrangler", "deploy"], { cwd: copyProject(), env })).toContain(
    "https://mystery-word.example.workers.dev",
  );

  expect(account).toMatchObject({ unknown: [], subdomain: { enabled: true }, schedules: [{ cron: "17 * * * *" }] });
  expect(account.metadata.bindings).toEqual(
    expect.arrayContaining([
      { name: "GAMES", type: "kv_namespace", namespace_id: "kv-id" },
      { name: "DB", type: "d1", id: "d1-id" },
    ]),
  );

  const site = await startUpload(uploaded, account);
  expect(await succeed("npm", ["run", "-s", "smoke", "--", `${site}/`])).toContain(
    "ok      its answer matches its commitment",
  );
  const player = await createPlayer({ url: site }).named("Ada");
  const { challenge } = await player.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  await player.guess(await player.start({ game: "tiles", challenge }), "crane");
  expect((await player.get(`/leaderboard?challenge=${challenge}`)).entries).toMatchObject([{ name: "Ada", score: 1 }]);
});

test("the smoke test fails, with the cause, on a site that is broken or absent", async () => {
  const broken = createServer((_, response) => response.writeHead(503).end("Out of order")).listen(0, "127.0.0.1");
  await once(broken, "listening");
  const url = `http://127.0.0.1:${broken.address().port}`;
  const smoke = () => run("npm", ["run", "-s", "smoke", "--", url]);
  expect(await smoke()).toMatchObject({ status: 1, output: "FAILED  / answered 503: Out of order\n" });
  await once(broken.close(), "close");
  expect(await smoke()).toMatchObject({ status: 1, output: expect.stringContaining("could not be reached") });
});
