import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { STATUS_OF } from "../../worker/common/failure";
import { DAILY, ownServer, sharedServer } from "../support/fixtures";
import { TODAY } from "../support/server";
import { range } from "../support/words";

const server = sharedServer();

test.each([
  ["a body over 16 KB", { state: "x", guess: "a".repeat(17_000) }, {}, 413, "16 KB"],
  ["a long state", { state: "x".repeat(9000), guess: "a" }, {}, 400, "8192 characters"],
  ["broken JSON", '{"state":', {}, 400, "not valid JSON"],
  ["a form", "state=x", { "content-type": "application/x-www-form-urlencoded" }, 400, "Content-Type"],
  ["another site's write", {}, { "sec-fetch-site": "cross-site" }, 403, "Another site"],
  ["a sibling site's write", {}, { "sec-fetch-site": "same-site" }, 403, "Another site"],
  ["another origin's write over plain http", {}, { origin: "http://elsewhere.test" }, 403, "Another site"],
])("%s is refused before any storage is touched", async (_, body, headers, status, cause) => {
  const player = server.player();
  await player.get("/health");
  const reply = await player.send("POST", "/games/1/guesses", body, { headers });
  expect([reply.status, reply.body.error.message, reply.used.d1Calls]).toEqual([
    status,
    expect.stringContaining(cause),
    0,
  ]);
});

test("the page's own origin may write", async () => {
  expect((await server.player().start(DAILY, { headers: { origin: server.url } })).status).toBe("playing");
});

test.each(["/", "/leaderboard", "/icon.svg", "/api/me", "/api/nothing"])(
  "%s carries the security headers",
  async (path) => {
    const { headers } = await fetch(server.url + path);
    expect(headers.get("content-security-policy")).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
    expect(headers.get("content-security-policy")).not.toMatch(/unsafe|\*|https?:/);
    expect(Object.fromEntries(headers)).toMatchObject({
      "x-content-type-options": "nosniff",
      "referrer-policy": "no-referrer",
      "x-frame-options": "DENY",
    });
    expect(headers.get("cache-control")).toMatch(path.startsWith("/api") ? /^no-store$/ : /max-age=0/);
  },
);

test("hashed assets are cached for good", async () => {
  const [script] = (await (await fetch(server.url)).text()).match(/\/assets\/[\w-]+\.js/);
  expect((await fetch(server.url + script)).headers.get("cache-control")).toBe("public, max-age=31536000, immutable");
});

describe("the rate limit", () => {
  test("never meets a classroom of 40 who each type the whole alphabet", async () => {
    const limited = await ownServer({ limited: true });
    const ends = await Promise.all(
      range(1, 40).map(async (number) => {
        const player = await limited.player().named(`Pupil ${number}`);
        let game = await player.start({ game: "hangman", limit: 25 });
        for (const letter of "zqxjkvbpygfwmucldrhsnioate")
          if (game.status === "playing") game = await player.guess(game, letter);
        return game.status;
      }),
    );
    expect(ends).toEqual(Array(40).fill("won"));
  });

  test("stops one runaway player, and not their neighbour", async () => {
    const limited = await ownServer({ limited: true });
    const runaway = await limited.player().named("Runaway");
    let refusal;
    // Twice the limit, in case the count starts afresh part-way.
    for (let sent = 0; sent <= 1250 && !refusal; sent += 25) {
      refusal = (await Promise.all(range(1, 25).map(() => runaway.send("GET", "/options")))).find(
        (reply) => reply.status !== 200,
      );
    }
    expect([refusal.status, refusal.code, refusal.headers.get("retry-after")]).toEqual([429, "rate_limited", "60"]);
    expect((await limited.player().start(DAILY)).status).toBe("playing");
  });

  test.each([
    ["an address", () => "192.0.2.1", "192.0.2.2"],
    ["an IPv6 /64", (count) => `2001:DB8::${count}:1`, "2001:db8:0:1::1"],
  ])("stops %s that sends no cookie, before any storage is touched, and not another", async (_, runaway, other) => {
    const limited = await ownServer({ limited: { ADDRESS_LIMIT: 10 } });
    const from = (address) =>
      limited.player().send("POST", "/games", DAILY, { headers: { "cf-connecting-ip": address } });
    const replies = [];
    // Twice the limit, in case the count starts afresh part-way.
    while (replies.length <= 20 && replies.at(-1)?.status !== 429) replies.push(await from(runaway(replies.length)));
    const { status, code, headers, used } = replies.pop();
    expect([status, code, headers.get("retry-after"), used.d1Calls]).toEqual([429, "rate_limited", "60", 0]);
    expect(replies.filter((reply) => reply.status === 200).length).toBeGreaterThanOrEqual(10);
    expect((await from(other)).status).toBe(200);
  });
});

describe("arbitrary input", () => {
  const WRITES = {
    "POST /games": "game evil day today challenge set index language ranked length difficulty limit strict",
    "POST /games/:game/guesses": "state guess",
    "POST /games/:game/resign": "state",
    "POST /games/:game/resume": "state",
    "POST /games/:game/review": "state turn",
    "POST /games/:game/reviews": "state from",
    "POST /games/:game/route": "state guesses",
    "PUT /me": "name",
    "POST /challenges": "game word",
    "POST /sets": "title game language words anyGuess",
    "POST /sets/preview": "text language game separator header wordColumn hintColumn lineColumn withLines everyCell",
    "POST /sets/join": "code name",
    "POST /sets/check": "game language words",
    "POST /sets/open": "code pupil",
    "PATCH /sets/:any": "closed index hint",
    "POST /groups": "name",
    "POST /groups/preview": "invite",
    "POST /groups/join": "invite",
    "POST /recovery": "secret replace",
    "POST /recovery/link": "replace",
    "POST /recovery/preview": "secret",
    "DELETE /groups/:group/members/:any": "",
    "DELETE /me": "",
  };
  const READS = [
    "/games/:any",
    "/me",
    "/me/today",
    "/me/archive",
    "/me/data",
    "/leaderboard",
    "/groups",
    "/groups/:group",
    "/options",
    "/health",
  ];
  const QUERY = "game evil day today board challenge month";

  test.each([...Object.entries(WRITES), ...READS.map((path) => [`GET ${path}`, QUERY])])(
    "%s answers in the API's own terms",
    async (route, names) => {
      const [method, pattern] = route.split(" ");
      const player = server.player();
      const game = await player.start({ game: "tiles" });
      const group = await player.ok("POST", "/groups", { name: "Fuzz" });
      const states = fc.constantFrom(game.state, (await player.resign(await player.guess(game, "frogs"))).state);
      const dates = [TODAY, "0000-01-01", "9999-12-31", "2026-12", "9999-12"];
      const plausible = fc.constantFrom(
        "tiles",
        "hangman",
        "hard",
        "crane",
        "constructor",
        "__proto__",
        "\ud800",
        true,
        0,
        1,
        5,
        -1,
        1e308,
        group.invite,
        ...dates,
      );
      const anything = fc.oneof(plausible, plausible, fc.jsonValue({ maxDepth: 2 }), fc.string({ unit: "binary" }));
      const usually = { state: states, game: fc.constantFrom("tiles", "hangman") };
      const fields = names
        .split(" ")
        .map((name) => [
          name,
          fc.oneof({ weight: 3, arbitrary: usually[name] ?? fc.oneof(fc.constant(undefined), anything) }, anything),
        ]);
      const input = fc.oneof(
        { weight: 4, arbitrary: fc.record(Object.fromEntries(fields)) },
        fc.jsonValue({ maxDepth: 2 }),
      );

      await fc.assert(
        fc.asyncProperty(input, fc.stringMatching(/^[\w%]{1,8}$/), async (value, segment) => {
          const path = pattern.replace(":game", game.id).replace(":group", group.id).replace(":any", segment);
          const query = new URLSearchParams(
            Object.entries(value ?? {}).flatMap(([name, part]) =>
              part === undefined ? [] : [[name, typeof part === "string" ? part : JSON.stringify(part)]],
            ),
          );
          const { status, body } = await (method === "GET"
            ? player.send(method, `${path}?${query}`)
            : player.send(method, path, JSON.stringify(value)));
          expect(status).toBeLessThan(500);
          expect(status).toBe(body.error ? STATUS_OF[body.error.code] : 200);
        }),
        { numRuns: 120 },
      );
    },
  );
});
