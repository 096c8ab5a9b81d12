import { expect, test } from "vitest";
import { ownServer } from "../support/fixtures";
import { range } from "../support/words";

const from = (address) => ({ headers: { "CF-Connecting-IP": address } });

/** A named player whose download reads about 30,000 rows. */
async function veteran(server) {
  const player = await server.player().named("Ada");
  await server.query(
    `WITH RECURSIVE back(days) AS (SELECT 1 UNION ALL SELECT days + 1 FROM back WHERE days < 15000)
     INSERT INTO results SELECT id, 'open:tiles:classic', date('2026-12-25', -days || ' days'), 1, 4, 0, 0, 'off', '', 0, 0 FROM players, back`,
  );
  return player;
}

async function codesOf(count, send) {
  const codes = [];
  for (const number of range(1, count)) codes.push((await send(number)).code ?? "ok");
  return codes.join(" ");
}

test("a long download is refused after a few, from any address, until the quota's next day", async () => {
  const server = await ownServer();
  const player = await veteran(server);
  const download = (number) => player.send("GET", "/me/data", undefined, from(`192.0.2.${number}`));
  expect(await codesOf(6, download)).toBe("ok ok ok ok rate_limited rate_limited");

  const refusal = await download(7);
  expect(refusal.body.error.message).toMatch(/Try again in 12 hours/);
  expect(Number(refusal.headers.get("Retry-After"))).toBeGreaterThan(11 * 3600);
  expect(refusal.used).toMatchObject({ d1Calls: 1, rowsWritten: 0 });
  expect((await player.win({ game: "tiles", day: "2026-12-25" })).status).toBe("won");
  expect(await player.get("/groups")).toEqual({ groups: [] });

  await server.control({ now: "2026-12-26T00:17:00Z" });
  await server.cron();
  expect(await server.query("SELECT * FROM spending")).toEqual([]);
  expect((await download(1)).status).toBe(200);
});

test("a burst of downloads gets no further than the same in a row", async () => {
  const server = await ownServer();
  const player = await veteran(server);
  const replies = await Promise.all(range(1, 30).map(() => player.send("GET", "/me/data")));
  expect(replies.filter(({ status }) => status === 200).length).toBeOneOf([3, 4]);
});

test("an operator can raise the allowances", async () => {
  const player = await veteran(await ownServer({ bindings: { ALLOWANCE_SCALE: "1.4" } }));
  expect(await codesOf(6, () => player.send("GET", "/me/data"))).toBe("ok ok ok ok ok rate_limited");
});

test("a large group's members share their address's allowance, and a small group costs nothing", async () => {
  const server = await ownServer({ bindings: { ALLOWANCE_SCALE: "0.05" } });
  const owner = server.player();
  const { id, invite } = await owner.ok("POST", "/groups", { name: "Everyone" });
  const view = (player, address) => player.send("GET", `/groups/${id}`, undefined, from(address));
  await view(owner, "192.0.2.1");
  expect((await view(owner, "192.0.2.1")).used.rowsWritten).toBe(0);

  const members = range(1, 99).map(() => server.player());
  for (const member of members) await member.ok("POST", "/groups/join", { invite });
  expect(await codesOf(20, (number) => view(members[number], "192.0.2.2"))).toMatch(/^(ok )+(rate_limited ?)+$/);
  expect((await view(members[50], "192.0.2.3")).status).toBe(200);
});
