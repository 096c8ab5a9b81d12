import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAILY, sharedServer } from "../support/fixtures";
import { range } from "../support/words";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

async function submit(page, label, text) {
  await page.getByLabel(label).fill(text);
  await page.keyboard.press("Enter");
}

async function winDaily(page, ...before) {
  await page.open();
  for (const word of [...before, await page.answer()]) await page.enter(word);
  await page.sees("Solved");
}

async function challenge(from, to, game, word) {
  await from.goto("/challenge");
  await from.getByRole("radio", { name: game }).check();
  await submit(from, "Your word", word);
  await to.open(await from.getByLabel("Challenge link").inputValue());
  await to.enter(word);
  await to.sees("Solved");
  await from.link("See who has solved it").click();
  return from.getByRole("rowheader").first().textContent();
}

test("two profiles join a group, see each other's results and trade challenges, and a third takes one over", async () => {
  const [ada, bob, phone] = [await profile(server), await profile(server), await profile(server)];
  await ada.goto("/groups");
  await submit(ada, "Name a new group", "<b>Us</b> & co");
  await submit(ada, "Add your name", "Ada");
  await ada.sees("finished today: Tiles.");
  await bob.goto(await ada.getByLabel("Invitation link").inputValue());
  await submit(bob, "Your name", "Bob");
  await bob.getByRole("heading", { name: "<b>Us</b> & co", level: 1 }).waitFor();
  const groupUrl = bob.url();

  await winDaily(ada);
  await winDaily(bob, "cares");
  for (const page of [ada, bob]) {
    await page.goto(groupUrl);
    await page.sees("The last seven days");
    expect(await page.locator(".grids li").allTextContents()).toEqual(["Ada 1", "Bob 2"]);
    expect(await page.locator(".grids i").count()).toBe(15);
  }
  expect(await challenge(ada, bob, "Tiles", "jazzy")).toContain("Bob");
  expect(await challenge(bob, ada, "Hangman", "dumbwaiter")).toContain("Ada");

  await ada.goto("/you");
  await ada.button("Show my recovery link").click();
  const link = await ada.getByLabel("Recovery link", { exact: true }).inputValue();
  await winDaily(phone, "cares", "mints");
  const requests = [];
  phone.on("request", (request) => requests.push(request.url() + request.headers().referer));
  await phone.goto(link);
  await phone.sees("a history of their own");
  await phone.button("Replace my player").click();
  await phone.getByRole("heading", { name: "Hello, Ada" }).waitFor();
  expect([...requests, ...server.logs, phone.url()].filter((text) => text.includes(link.split(".").at(-1)))).toEqual(
    [],
  );

  await phone.open();
  expect(await phone.standing()).toBe("Solved in 1 try");
  await phone.goto("/stats");
  await expect.poll(() => phone.getByRole("definition").allTextContents()).toEqual(["1", "100%", "1", "1"]);
  await phone.goto(groupUrl);
  await phone.button("Remove Bob").click();
  await phone.button("Remove").click();
  await phone.button("Remove Bob").waitFor({ state: "detached" });
  await bob.goto(groupUrl);
  await bob.sees("You are not in this group.");
  await phone.button("Leave the group").click();
  await phone.sees("the group will end");
  await phone.button("Leave").click();
  await phone.sees("You are in no group yet.");
});

test("a bad, expired or full link gets a page that says so", async () => {
  const { invite } = await server.player().ok("POST", "/groups", { name: "Crowd" });
  await Promise.all(range(2, 100).map(() => server.player().ok("POST", "/groups/join", { invite })));
  const page = await profile(server);
  for (const [path, message] of [
    [`/join#${invite}`, "This group is full"],
    [`/join#${invite.slice(0, -4)}ffff`, "This invitation has expired"],
    ["/join#half", "This invitation link is incomplete"],
    ["/recover#half", "This recovery link is incomplete"],
    ["/challenge/tiles/half", "This challenge link is incomplete"],
    [`/game/tiles/${"0".repeat(32)}`, "This game has expired"],
    ["/daily/tiles/2030-01-01", "It is not yet 1 January 2030"],
    ["/leaderboard?mode=tiles&challenge=half", "This challenge link is incomplete"],
    ["/leaderboard?day=2026-12-26", "That day has not come yet"],
    ["/daily/chess", "There is no page at this address"],
    ["/daily/%E0%A4%A", "There is no page at this address"],
  ]) {
    await page.goto(path);
    await expect.poll(() => page.getByRole("alert").allTextContents()).toEqual([expect.stringContaining(message)]);
  }
});

test("a player downloads their data, then deletes it", async () => {
  const player = await server.player().named("Eve");
  await player.win(DAILY, 4);
  const page = await profile(server);
  await page.become(player);
  await page.goto("/you");
  await expect.poll(() => page.getByLabel("Your name").inputValue()).toBe("Eve");
  const [download] = await Promise.all([page.waitForEvent("download"), page.button("Download").click()]);
  expect(JSON.parse(readFileSync(await download.path()))).toMatchObject({ name: "Eve", results: [{ score: 4 }] });
  await page.button("Delete it all").click();
  await page.button("Delete").click();
  await page.sees("Your data has been deleted.");
  expect([await page.context().cookies(), (await player.get("/me")).name]).toEqual([[], null]);
});
