import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Response } from "miniflare";

const TOKEN = `e30.${Buffer.from(JSON.stringify({ exp: 4_000_000_000 })).toString("base64url")}.x`;
const NO_SUCH_WORKER = { code: 10_007, message: "This Worker does not exist on your account." };
const NO_SUCH_DATABASE = { code: 7404, message: "No such database." };
const NAMESPACE_EXISTS = { code: 10_014, message: "a namespace with this account ID and title already exists" };
const DATABASE_EXISTS = { code: 7502, message: "A database with that name already exists" };

/**
 * Cloudflare's API for a new account, as far as `wrangler deploy` uses it. What is uploaded is written to `folder`.
 * While `account.uploadError` is set, the Worker's upload is refused with it.
 */
export async function mockCloudflare(folder) {
  const account = { namespaces: [], databases: [], scripts: [], unknown: [] };
  let assetPaths = {};

  function save(path, contents) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  function create(list, item, key, error) {
    if (list.some((other) => other[key] === item[key])) return { error };
    list.push(item);
    return item;
  }

  const ROUTES = {
    "GET /workers/subdomain": () => ({ subdomain: "example" }),
    "GET /workers/scripts": () => account.scripts,
    // Wrangler asks for pages until one is empty.
    "GET /storage/kv/namespaces": (_, query) => (Number(query.get("page")) > 1 ? [] : account.namespaces),
    "POST /storage/kv/namespaces": async (body) =>
      create(account.namespaces, { id: "kv-id", ...(await body.json()) }, "title", NAMESPACE_EXISTS),
    "GET /d1/database": () => account.databases,
    "POST /d1/database": async (body) =>
      create(account.databases, { uuid: "d1-id", ...(await body.json()) }, "name", DATABASE_EXISTS),
    "GET /d1/database/mystery-word": () => account.databases[0],
    async "POST /workers/scripts/mystery-word/assets-upload-session"(body) {
      assetPaths = (await body.json()).manifest;
      return { jwt: TOKEN, buckets: [Object.values(assetPaths).map(({ hash }) => hash)] };
    },
    async "POST /workers/assets/upload"(body) {
      const form = await body.formData();
      for (const [path, { hash }] of Object.entries(assetPaths))
        save(`web${path}`, Buffer.from(await form.get(hash).text(), "base64"));
      return { jwt: TOKEN };
    },
    async "PUT /workers/scripts/mystery-word"(body) {
      if (account.uploadError) return { error: account.uploadError };
      const form = await body.formData();
      account.metadata = JSON.parse(form.get("metadata"));
      account.scripts = [
        {
          id: "mystery-word",
          migration_tag: account.metadata.migrations?.new_tag ?? account.scripts[0]?.migration_tag,
        },
      ];
      account.modules = [...form].filter(([name]) => name !== "metadata").map(([name, file]) => ({ name, file }));
      for (const { name, file } of account.modules) save(`worker/${name}`, Buffer.from(await file.arrayBuffer()));
      return { id: "mystery-word", deployment_id: "0".repeat(32), startup_time_ms: 1 };
    },
    "GET /workers/scripts/mystery-word/subdomain": () => ({ enabled: false, previews_enabled: false }),
    "POST /workers/scripts/mystery-word/subdomain": async (body) => (account.subdomain = await body.json()),
    "POST /workers/scripts/mystery-word/domains/changeset": () => ({
      added: [],
      removed: [],
      updated: [],
      conflicting: [],
    }),
    "PUT /workers/scripts/mystery-word/domains/records": async (body) =>
      (account.domains = (await body.json()).origins),
    "PUT /workers/scripts/mystery-word/schedules": async (body) => ({
      schedules: (account.schedules = await body.json()),
    }),
  };

  const server = createServer(async (request, response) => {
    const route = `${request.method} ${request.url.replace(/^\/accounts\/\w+|\?.*/g, "")}`;
    const body = new Response(await buffer(request), {
      headers: { "content-type": request.headers["content-type"] ?? "" },
    });
    const result = await ROUTES[route]?.(body, new URLSearchParams(request.url.split("?")[1]));
    if (!result && !/^GET \/(workers\/(services|scripts)|d1\/database)\/mystery-word/.test(route))
      account.unknown.push(route);
    const missing = route.includes("/d1/") ? NO_SUCH_DATABASE : NO_SUCH_WORKER;
    const error = result ? result.error : missing;
    response.writeHead(error ? (result ? 400 : 404) : 200, { "content-type": "application/json" });
    response.end(
      JSON.stringify({ success: !error, result: error ? null : result, errors: error ? [error] : [], messages: [] }),
    );
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    account,
    url: `http://127.0.0.1:${server.address().port}`,
    stop: () => server.close().closeAllConnections(),
  };
}
