import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { copyPupil } from "../support/crowds";
import { ownServer, sharedServer } from "../support/fixtures";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const textOf = (page) => page.locator("main").textContent();

async function submit(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

async function makeSet(words, options) {
  const teacher = server.player();
  const set = await teacher.ok("POST", "/sets", {
    title: "Week 1",
    game: "tiles",
    words: words.map((word) => ({ word })),
  });
  const pupil = await profile(server, options);
  await pupil.goto(`/s/${set.code.toLowerCase()}`);
  await submit(pupil, "Your name", "Ana");
  await pupil.ready();
  return { ...set, teacher, pupil };
}

test("a lesson: from a pasted list to the table, with two pupils on one device", async () => {
  const [teacher, device] = [await profile(server), await profile(server, { firstVisit: true })];
  await teacher.goto("/sets/new");
  await teacher.getByLabel("Title").fill("<b>Week</b> 1");
  await teacher
    .getByLabel("Paste your words")
    .fill("Word\tHint\nFEBRUARY\t<i>a month</i>\nice cream\tcold\nc4t\ta pet");
  await teacher.sees("Will be played as Hangman");
  await teacher.button("Edit c4t, a pet").click();
  await teacher.locator(".rows .error").waitFor();
  await teacher.getByLabel("Word 3", { exact: true }).fill("cat");
  await teacher.reload();
  await teacher.button("Make the set").dblclick();
  const code = await teacher.locator(".code").textContent();
  expect(await textOf(teacher)).not.toMatch(/february|cream|month/i);
  await teacher.link("See the results").click();
  await teacher.sees("Nobody has joined yet");

  await device.goto("/home");
  await submit(device, "Have a code", code.toLowerCase());
  await submit(device, "Your name", "Ana");
  await device.sees("<i>a month</i>");
  await device.enter("febuarry");
  await device.sees("5 tries left");
  await device.reload();
  await device.sees("5 tries left");
  await device.enter("february");
  await device.locator("a:focus", { hasText: "Next word" }).waitFor();
  await device.keyboard.press("Enter");
  await device.getByRole("img", { name: /^8 letters: blank blank blank space blank/ }).waitFor();
  await device.keyboard.type("bdfghjkl");
  await device.link("Next word").click();
  await device.sees("a pet");
  await device.enter("cat");
  await device.link("See how you did").click();
  await device.link("Practise these words").click();
  await device.sees("8 misses left");
  await device.keyboard.type("iceram");
  await device.link("See how you did").click();
  await device.sees("2/3");
  expect(await device.locator(".to-practise").textContent()).toBe("ice cream");

  await device.link("Give someone else a turn").click();
  await submit(device, "Someone else", "Ben");
  await device.sees("6 tries left");
  expect(await device.rows()).toEqual([]);
  await device.goBack();
  await device.sees("Who is playing?");
  await device.goBack();
  await device.sees("Who is playing?");
  expect(await textOf(device)).not.toMatch(/february|cream/i);
  await device.open("/");
  expect(await device.getByRole("dialog").count()).toBe(0);

  await teacher.button("Ben").waitFor();
  await teacher.button("Ana, FEBRUARY: won (2)").click();
  await teacher.sees("febuarry, february");
  await teacher.button("Back to the table").click();
  expect(await teacher.locator(".members li").first().textContent()).toContain("ice creamLost: 1 of 1");
  const [download] = await Promise.all([teacher.waitForEvent("download"), teacher.button("Download CSV").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^\ufeffName,.*\r\nAna,2,won \(2\),lost,won \(1\)\r\nBen,0/,
  );

  await teacher.button("Edit the hint for cat").click();
  await submit(teacher, /^Hint for cat/, "cats purr");
  await teacher.getByRole("dialog").waitFor({ state: "detached" });
  await teacher.sees("Pupils will see: … purr");
  await teacher.button("Make a copy").click();
  expect(await teacher.getByLabel("Hint 3").inputValue()).toBe("cats purr");
  await teacher.locator(".rows").getByText("Pupils will see: … purr").waitFor();
  await teacher.goto("/sets");
  await expect.poll(() => teacher.locator(".own-sets b").allTextContents()).toEqual(["<b>Week</b> 1"]);
});

test("a file that cannot be used gets advice and replaces nothing, and a failure loses nothing", async () => {
  const page = await profile(server);
  const choose = (buffer) => page.getByLabel("Or choose").setInputFiles({ name: "list", mimeType: "text/csv", buffer });
  await page.goto("/sets/new");
  await page.getByLabel("Paste your words").fill("typed");
  await choose(Buffer.from("café\nthé", "latin1"));
  await page.sees("not UTF-8");
  await choose(Buffer.alloc(300_000, "word\n"));
  await page.sees("256 KB");
  expect(await page.getByLabel("Paste your words").inputValue()).toBe("typed");
  await choose(Buffer.from("\ufeffword;hint\r\nriver;water\r\ncloud;sky\r\n"));
  await page.sees("2 words");
  await page.route("**/api/sets", (route) => route.abort(), { times: 1 });
  await page.button("Make the set").click();
  await page.sees("No connection");
  expect(await page.getByLabel("Hint 2").inputValue()).toBe("sky");
  await page.button("Make the set").click();
  await page.getByRole("heading", { name: "Words of 25 December" }).waitFor();
});

test("a pupil is told when they are removed, and when the set is closed or deleted", async () => {
  const { id, code, teacher, pupil } = await makeSet(["cat", "dog"]);
  await server.player().ok("POST", "/sets/join", { code, name: "Ana" });
  await pupil.link("My words").click();
  const label = (await pupil.getByText("Playing as").textContent()).replace("Playing as ", "");
  await pupil.link("Play word 1 of 2").click();
  await pupil.ready();

  const page = await profile(server);
  await page.become(teacher);
  await page.goto(`/sets/${id}`);
  await page.button(label).click();
  await page.button(`Remove ${label}`).click();
  await page.button("Remove").click();
  await page.sees("1 player");
  await pupil.enter("cot");
  await pupil.sees("You are no longer in this set");
  await pupil.link("Join again").click();
  await submit(pupil, "Your name", "Ana");
  await pupil.sees("6 tries left");

  await page.button("Close the set").click();
  await page.button("Reopen the set").waitFor();
  await pupil.reload();
  await pupil.link("My words").click();
  await pupil.link("Play word 1 of 2").click();
  await pupil.ready();
  await pupil.enter("cat");
  await pupil.link("Next word").click();
  await pupil.locator(".place", { hasText: "closed by its maker" }).waitFor();
  await page.button("Reopen the set").click();
  await page.button("Close the set").waitFor();
  await pupil.evaluate(() => dispatchEvent(new Event("focus")));
  await pupil.link("Play word 2 of 2").click();
  await pupil.sees("6 tries left");

  await page.button("Delete the set").click();
  await page.button("Delete").click();
  await page.sees("You have made no set");
  await pupil.enter("dog");
  await expect.poll(() => textOf(pupil)).toContain("This set has been deleted.");
});

test("a pupil who comes back finds their set, a namesake is asked, and a Swiss teacher's CSV has semicolons", async () => {
  const { id, teacher, pupil: page } = await makeSet(["Hola!"], PHONE);
  await page.keyboard.type("hola");
  await page.sees("The word was Hola!");
  await page.goto("/s");
  await page.getByRole("link", { name: /Week 1/ }).click();
  await submit(page, "Someone else", " ana ");
  await page.getByRole("dialog").getByRole("button", { name: "Carry on as Ana" }).waitFor();
  await page.keyboard.press("Enter");
  await page.button("I am a different ana").dblclick();
  await page.sees("8 misses left");
  const { players } = await teacher.get(`/sets/${id}/results`);
  expect(players.map(({ name, games }) => `${name} ${games[0].status}`)).toEqual(["Ana won", "ana playing"]);

  await page.become(teacher);
  await page.addInitScript(() => Object.defineProperty(navigator, "language", { value: "de-CH" }));
  await page.goto(`/sets/${id}`);
  const [file] = await Promise.all([page.waitForEvent("download"), page.button("Download CSV").click()]);
  const rows = readFileSync(await file.path(), "utf8")
    .trim()
    .replace(/#\w{4}/g, "#")
    .split("\r\n");
  expect(rows.toSorted()).toEqual(["Ana #;1;won (0)", "Name;Words won;Hola!", "ana #;0;in progress"]);
});

test("on a shared device, the player's data and each pupil's go separately", async () => {
  const { id, code, teacher, pupil: page } = await makeSet(["cat", "dog"], PHONE);
  await page.enter("cot");
  await page.sees("5 tries left");
  await page.goto(`/s/${code}`);
  await submit(page, "Someone else", "Ben");
  await page.ready();
  await page.goto("/you");
  async function download(button) {
    const [file] = await Promise.all([page.waitForEvent("download"), page.button(button).click()]);
    return JSON.parse(readFileSync(await file.path(), "utf8"));
  }
  await page.route("**/api/me/data/pages*", (route) => route.abort(), { times: 1 });
  await page.button("Download").click();
  await page.sees("No connection");
  const data = await download("Download");
  expect([data.games, data.joinedSets, data.allStats.length > data.stats.length]).toEqual([[], [], true]);
  expect((await download("Download Ana’s data")).games).toMatchObject([{ guesses: ["cot"] }]);

  await page.button("Delete Ben’s data").click();
  await page.button("Delete").click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await page.button("Delete it all").click();
  await page.button("Delete").click();
  await page.sees("Your data has been deleted");
  await page.goto(`/s/${code}`);
  await page.button("Carry on as Ana").click();
  await page.link("Play word 1 of 2").click();
  await page.sees("5 tries left");
  expect((await teacher.get(`/sets/${id}/results`)).players.map(({ name }) => name)).toEqual([null, "Ana"]);
});

test("a large table is shown a sheet at a time, and its CSV has every pupil", async () => {
  const own = await ownServer();
  const [teacher, ana] = [own.player(), own.player()];
  const words = Array.from({ length: 200 }, () => ({ word: "cat" }));
  const { id, code } = await teacher.ok("POST", "/sets", { title: "Long", game: "tiles", words });
  await ana.ok("POST", "/sets/join", { code, name: "Ana" });
  await ana.guess(await ana.start({ game: "tiles", set: code, index: 0 }), "cat");
  await copyPupil(own, 24);
  const page = await profile(own);
  await page.become(teacher);
  await page.goto(`/sets/${id}`);
  await page.sees("25 players");
  await page.button("Next pupils").click();
  await page.sees("Pupils 11 to 20");
  expect(await page.locator(".class-table tbody tr").count()).toBe(10);
  const [file] = await Promise.all([page.waitForEvent("download"), page.button("Download CSV").click()]);
  expect(readFileSync(await file.path(), "utf8").match(/^Ana #\w+,1,won \(1\),/gm)).toHaveLength(25);
});

test("on the smallest phone, a phrase of 30 characters breaks only between its words", async () => {
  const phrase = "mother-in-law's shopping lists";
  const { pupil } = await makeSet([phrase], { ...PHONE, viewport: { width: 320, height: 568 } });
  await pupil.locator(".word span").first().waitFor();
  const parts = await pupil
    .locator(".word div")
    .evaluateAll((found) =>
      found.map((part) => [...part.children].map((cell) => cell.getBoundingClientRect().toJSON())),
    );
  expect(parts.map((cells) => new Set(cells.map(({ top }) => top)).size)).toEqual([1, 1, 1, 1, 1]);
  expect(parts.flat().filter(({ left, right, width }) => left < 0 || right > 320 || width < 14)).toEqual([]);
});

test("a friend is told who sent a challenge, and its maker finds every attempt", async () => {
  const maker = await server.player().named("Ada");
  const { challenge } = await maker.ok("POST", "/challenges", { game: "tiles", word: "crane" });
  const page = await profile(server);
  await page.open(`/challenge/tiles/${challenge}`);
  await page.sees("From Ada, who will see your guesses.");
  await page.enter("moist");
  await page.sees("5 tries left");
  await page.become(maker);
  await page.goto("/sets");
  await page.getByRole("link", { name: "Challenge: crane" }).click();
  expect(await page.locator(".attempts").textContent()).toBe("Unnamed player in progressmoist");
});
