import { once } from "node:events";
import { appendFileSync, readFileSync, writeFileSync } from "node:fs";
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
const STORAGE = [
  { name: "GAMES", type: "kv_namespace", namespace_id: "kv-id" },
  { name: "DB", type: "d1", id: "d1-id" },
  { name: "ROOMS", type: "durable_object_namespace", class_name: "RoomObject" },
];

/** Runs only what was uploaded, with only the bindings that the upload names, on empty storage. */
async function startUpload(folder, { metadata, modules }) {
  const { config } = metadata.assets;
  const bound = (type) => metadata.bindings.filter((binding) => binding.type === type).map((binding) => binding.name);
  writeFileSync(join(folder, "web/_headers"), config._headers);
  writeFileSync(join(folder, "web/_redirects"), config._redirects);
  const miniflare = new Miniflare({
    cf: false,
    compatibilityDate: metadata.compatibility_date,
    modulesRoot: join(folder, "worker"),
    modules: modules.map(({ name, file }) => ({ type: MODULE_TYPES[file.type], path: join(folder, "worker", name) })),
    kvNamespaces: bound("kv_namespace"),
    d1Databases: bound("d1"),
    durableObjects: Object.fromEntries(
      metadata.bindings
        .filter(({ class_name }) => class_name)
        .map(({ name, class_name }) => [name, { className: class_name, useSQLite: true }]),
    ),
    assets: {
      directory: join(folder, "web"),
      binding: bound("assets")[0],
      assetConfig: { not_found_handling: config.not_found_handling },
      routerConfig: { has_user_worker: true, static_routing: { user_worker: config.run_worker_first } },
    },
  });
  onTestFinished(() => miniflare.dispose());
  return (await miniflare.ready).origin;
}

/** A new account, and a copy of the project to deploy to it. */
async function newOperator() {
  const [uploaded, cwd] = [ownFolder(), copyProject()];
  const { account, url, stop } = await mockCloudflare(uploaded);
  onTestFinished(stop);
  const env = {
    CLOUDFLARE_API_BASE_URL: url,
    CLOUDFLARE_API_TOKEN: "token",
    CLOUDFLARE_ACCOUNT_ID: "account",
    WRANGLER_HIDE_BANNER: "true",
  };
  return { account, uploaded, cwd, wrangler: (...args) => run("npx", ["wrangler", ...args], { cwd, env }) };
}

const ROOM_MIGRATION = { new_tag: "rooms", steps: [{ new_sqlite_classes: ["RoomObject"] }] };

const DEPLOYED = { status: 0, output: expect.stringContaining("https://mystery-word.example.workers.dev") };

/** The first TOML example under a heading of the manual. */
const recipe = (cwd, heading) =>
  /```toml\n([^`]+)```/.exec(readFileSync(join(cwd, "docs/running.md"), "utf8").split(`### ${heading}\n`)[1])[1];

test("`wrangler deploy` on a new account needs no id, migration or secret, and what it uploads plays", async () => {
  const { account, uploaded, wrangler } = await newOperator();
  expect(await wrangler("deploy")).toMatchObject(DEPLOYED);

  expect(account).toMatchObject({ unknown: [], subdomain: { enabled: true }, schedules: [{ cron: "17 * * * *" }] });
  expect(account.subdomain.previews_enabled).toBe(false);
  expect(account.metadata.migrations).toEqual(ROOM_MIGRATION);
  expect(account.metadata.bindings).toEqual(expect.arrayContaining(STORAGE));

  const site = await startUpload(uploaded, account);
  expect(await succeed("npm", ["run", "-s", "smoke", "--", `${site}/`])).toContain(
    "ok      its answer matches its commitment\nok      a room opens",
  );
  const player = await createPlayer({ url: site }).named("Ada");
  const { challenge } = await createPlayer({ url: site }).ok("POST", "/challenges", { game: "tiles", word: "crane" });
  await player.guess(await player.start({ game: "tiles", challenge }), "crane");
  expect((await player.get(`/leaderboard?challenge=${challenge}`)).entries).toMatchObject([{ name: "Ada", score: 1 }]);

  const gone = await fetch(`${site}/assets/gone-12345678.js`);
  expect([gone.status, gone.headers.get("cache-control")]).toEqual([404, "no-store"]);
  const page = await (await fetch(site)).text();
  for (const path of ["/rules", "/no/such/page"]) expect(await (await fetch(site + path)).text()).toBe(page);
  const framing = async (path) => (await fetch(site + path)).headers.get("x-frame-options");
  expect([await framing("/embed/tiles"), await framing("/you")]).toEqual([null, "DENY"]);
});

test(
  "after a failed first deploy the namespace is in the way, and the manual's way out works",
  { timeout: 900_000 },
  async () => {
    const { account, cwd, wrangler } = await newOperator();
    account.uploadError = { code: 10_021, message: "The upload was refused." };
    expect(await wrangler("deploy")).toMatchObject({
      status: 1,
      output: expect.stringContaining("upload was refused"),
    });
    delete account.uploadError;
    expect(await wrangler("deploy")).toMatchObject({ status: 1, output: expect.stringContaining("code: 10014") });

    const [{ id, title }] = JSON.parse((await wrangler("kv", "namespace", "list")).stdout);
    expect(title).toBe("mystery-word-games");
    const config = join(cwd, "wrangler.toml");
    const mended = recipe(cwd, "If the first deploy fails").replace("THE_ID", id);
    writeFileSync(config, readFileSync(config, "utf8").replace('[[kv_namespaces]]\nbinding = "GAMES"\n', mended));
    expect(await wrangler("deploy")).toMatchObject(DEPLOYED);
    expect(account).toMatchObject({ unknown: [], namespaces: [{ id }], databases: [{ uuid: "d1-id" }] });
    expect(account.metadata.bindings).toEqual(expect.arrayContaining(STORAGE));
  },
);

test("an upgrade adds rooms, and the manual's custom domain leaves workers.dev on for players' recovery links", async () => {
  const { account, cwd, wrangler } = await newOperator();
  account.scripts = [{ id: "mystery-word" }];
  appendFileSync(join(cwd, "wrangler.toml"), `\n${recipe(cwd, "A custom domain")}`);
  expect(await wrangler("deploy")).toMatchObject(DEPLOYED);
  expect(account.metadata.migrations).toEqual(ROOM_MIGRATION);
  expect(account).toMatchObject({
    unknown: [],
    subdomain: { enabled: true },
    domains: [{ hostname: "words.example.com" }],
  });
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
