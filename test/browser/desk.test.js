import { expect, test } from "vitest";
import { addDays } from "../../worker/common/days";
import { PHONE } from "../support/browser";
import { DAILY, ownServer } from "../support/fixtures";
import { SECRET, TODAY } from "../support/server";
import { hold, sharedBrowser } from "./fixtures";

const OPERATOR_KEY = "la clé du bureau, in tests ✓";

const profile = sharedBrowser();

const site = () => ownServer({ bindings: { OPERATOR_KEY } });

async function unlock(page, key = OPERATOR_KEY) {
  await page.field("The operator's key").fill(key);
  await page.button("Unlock").click();
}

async function deskOf(server, section) {
  const page = await profile(server, PHONE);
  await page.goto(`/operator?section=${section}`);
  await unlock(page);
  const inDialog = (name) => page.getByRole("dialog").getByRole("button", { name, exact: true });
  return Object.assign(page, {
    inDialog,
    section: (name) => page.getByRole("radio", { name, exact: true }).check(),
    /** Presses the first such button, and agrees once it has said what it does. */
    async act(name, warning, outcome) {
      await page.button(name).first().click();
      await page.getByRole("dialog").getByText(warning).waitFor();
      await inDialog(name).click();
      await page.getByRole("status").getByText(outcome).waitFor();
    },
  });
}

const namesOn = async (server) => (await server.player().get("/leaderboard")).entries.map(({ name }) => name);

test("without a key the desk says how to set one; with one it opens, keeps it out of addresses, and locks", async () => {
  const server = await ownServer();
  const page = await profile(server);
  const addresses = [];
  page.on("request", (request) => addresses.push(decodeURIComponent(request.url())));
  await page.goto("/operator");
  await page.sees("OPERATOR_KEY is not set");
  await page.sees("npx wrangler secret put OPERATOR_KEY");

  const setKey = (key) => server.control({ variables: { GAME_SECRET: SECRET, OPERATOR_KEY: key } });
  await setKey(OPERATOR_KEY);
  await page.reload();
  await unlock(page, "not the key");
  await page.sees("That is not the desk's key.");
  await unlock(page);
  await page.sees("No reports are waiting.");
  await page.reload();
  await page.button("Lock the desk").click();
  expect(await page.field("The operator's key").getAttribute("type")).toBe("password");
  expect(await page.evaluate(() => JSON.stringify([sessionStorage, localStorage]))).not.toContain("bureau");

  await unlock(page);
  await page.sees("No reports are waiting.");
  await setKey("another key, which replaces it");
  await page.getByRole("radio", { name: "Usage" }).click();
  await page.button("Unlock").waitFor();
  expect(addresses.join()).not.toContain("bureau");
});

test("a player reports a name; the operator hides it, voids an unreported win, and undoes both", async () => {
  const server = await site();
  const [ada, rude] = [await server.player().named("Ada"), await server.player().named("Rude One")];
  await ada.win(DAILY, 2);
  await rude.win(DAILY, 3);
  const page = await profile(server);
  await page.become(ada);
  await page.goto("/leaderboard");
  await page.button("Report a name").click();
  expect(await page.locator("dialog label").allTextContents()).toEqual(["Rude One"]);
  await page.field("Rude One").check();
  await page.route("**/api/reports", (route) => route.abort(), { times: 1 });
  await page.button("Send the report").click();
  await page.sees("No connection.");
  await page.button("Send the report").click();
  await page.sees("Reported. Nothing changes");

  const desk = await deskOf(server, "reports");
  await desk.sees("1 report,");
  await desk.act("Hide the name", "nobody can choose it again", /Name hidden: .Rude One/);
  await desk.sees("Reported as");
  await desk.act("Dismiss", "deleted for good", "Reports dismissed.");
  await desk.sees("No reports are waiting.");
  expect(await namesOn(server)).toEqual(["Ada"]);

  await desk.section("Boards and sets");
  const sent = [];
  desk.on("request", (request) => request.method() === "POST" && sent.push(request.postDataJSON().kind));
  const release = await hold(desk, "**/operator/sanctions");
  await desk.button("Void the result").click();
  await desk.inDialog("Void the result").dblclick();
  release();
  await desk.sees("No named player is on this board.");
  expect([sent, await namesOn(server)]).toEqual([["void"], []]);

  await page.reload();
  await page.sees("has voided your result on this board: Tiles · Daily");
  await page.button("Got it").click();
  await expect.poll(async () => (await ada.get("/me/today")).notices).toBeUndefined();

  await desk.section("History");
  await desk.act("Undo", "counts again", "Undone.");
  await desk.act("Undo", "can be chosen again", "Undone.");
  expect(await namesOn(server)).toEqual(["Ada", "Rude One"]);
});

test("a set is reported, closed by its code, and its maker is told who closed it", async () => {
  const server = await site();
  const maker = server.player();
  const { id, code } = await maker.ok("POST", "/sets", { title: "Bad", game: "tiles", words: [{ word: "crane" }] });
  const page = await profile(server);
  await page.goto(`/s/${code}`);
  await page.button("Report this set").click();
  await page.button("Send the report").click();
  await page.sees("Reported.");

  const desk = await deskOf(server, "boards");
  await desk.field("The code of a set to close").fill(code.toLowerCase());
  await desk.button("Find").click();
  await desk.inDialog("Close the set").click();
  await desk.sees("Set closed");
  await desk.section("Reports");
  await desk.sees("A word set that you have closed");
  await desk.getByText("1 word").click();
  await desk.sees("crane");

  await page.become(maker);
  await page.goto(`/sets/${id}`);
  await page.sees("closed by the site's operator");
  expect(await page.button("Reopen the set").count()).toBe(0);
});

test("a scheduled word is played on its day, ends with its line as text, and is counted", async () => {
  const server = await site();
  const [day, line] = [addDays(TODAY, 2), "<b>Happy</b> birthday"];
  const desk = await deskOf(server, "schedule");
  await desk.field("The answer").fill("party");
  await desk.act("Schedule the word", "27 December 2026", "Word scheduled.");
  await desk.act("Remove", "usual secret word", "Word removed.");
  await desk.field("A line to show").fill(line);
  await desk.field("The answer").fill("zorbl");
  await desk.act("Schedule the word", "zorbl", "Word scheduled.");

  const now = `${day}T12:00:00Z`;
  await server.control({ now });
  const page = await profile(server, { now });
  await page.open();
  await page.enter("zorbl");
  await page.sees(line);
  await desk.reload();
  await desk.sees("Its date has begun");
  await desk.section("Usage");
  const counts = desk.getByRole("row", { name: "27 Dec" }).getByRole("cell");
  await expect.poll(() => counts.allTextContents()).toEqual(["1", "1"]);
});

test("ending the exchange says first who has not come back, claims nothing if it fails, and can be resumed", async () => {
  const server = await site();
  const [back, away] = [await server.player().named("Back"), await server.player().named("Away")];
  await server.control({ variables: { GAME_SECRET: "a new key", OLD_GAME_SECRETS: SECRET, OPERATOR_KEY } });
  await back.get("/me");
  await server.control();
  const desk = await deskOf(server, "key");
  await desk.button("End the exchange").click();
  expect(await desk.getByRole("dialog").textContent()).toMatch(/1 of 2.*counts everyone.*becomes a new player/);
  await desk.route("**/operator/key", (route) => route.abort(), { times: 1 });
  await desk.inDialog("End the exchange").click();
  await desk.sees("No connection.");
  await desk.inDialog("Cancel").click();
  await desk.act("End the exchange", "recovery link", "Exchange ended.");
  await away.named("Stand-in");
  await desk.act("Resume the exchange", "forged", "Exchange resumed.");

  const page = await profile(server, PHONE);
  await page.become(away);
  await page.goto("/home");
  await page.getByRole("link", { name: "See that player" }).click();
  await page.button("Replace my player").click();
  await page.waitForURL("**/home");
  expect(await page.evaluate(async () => (await (await fetch("/api/me")).json()).name)).toBe("Away");
});

test("a refused guess is suggested with one tap, and counts once the desk accepts it", async () => {
  const server = await site();
  const page = await profile(server, PHONE);
  await page.open();
  await page.enter("zuzui");
  await page.route("**/api/suggestions", (route) => route.abort(), { times: 1 });
  await page.button("Suggest it").click();
  await page.sees("No connection.");
  await page.button("Suggest it").dblclick();
  await page.sees("Your suggestion was sent.");

  const desk = await deskOf(server, "guesses");
  await desk.sees("1 player, last on");
  await desk.act("Accept", "never becomes an answer", "Word accepted.");
  await desk.sees("No suggestions are waiting.");
  const played = page.waitForResponse("**/guesses");
  await page.keyboard.press("Enter");
  expect((await (await played).json()).turns).toMatchObject([{ guess: "zuzui" }]);
});
