import { expect, test } from "vitest";
import { challengePath, PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { guessesSent, hold, sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

async function opened(path, options) {
  const page = await profile(server, options);
  await page.open(path);
  return page;
}

test.each([
  ["an on-screen key", (page) => page.button("Backspace").click()],
  [
    "Help and Back",
    (page) =>
      page
        .link("Help")
        .click()
        .then(() => page.sees("How to play"))
        .then(() => page.goBack())
        .then(page.ready),
  ],
  ["the current tab", (page) => page.getByRole("link", { name: "Daily Tiles" }).click()],
  [
    "Give up and Keep playing",
    (page) =>
      page
        .button("Give up")
        .click()
        .then(() => page.button("Keep playing").click()),
  ],
])("after clicking %s, a typed word and Enter make one submission and nothing else", async (_, click) => {
  const page = await opened();
  const sent = guessesSent(page);
  await click(page);
  await page.enter("cares");
  await page.sees("5 tries left");
  expect([sent, await page.rows(), new URL(page.url()).pathname, await page.getByRole("dialog").count()]).toEqual([
    ["cares"],
    ["cares"],
    "/",
    0,
  ]);
});

test("Enter sends a word whose last letter was clicked", async () => {
  const page = await opened();
  await page.keyboard.type("care");
  await page.button("S").click();
  await page.keyboard.press("Enter");
  await expect.poll(page.standing).toBe("5 tries left");
});

test("Tab to a button and Enter fires that button, and sends no guess", async () => {
  const page = await opened();
  const sent = guessesSent(page);
  await page.keyboard.type("cares");
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog", { name: "Give up?" }).waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => document.activeElement.textContent)).toBe("Give up");
  expect(sent).toEqual([]);
});

test.each([
  ["cares", "already tried"],
  ["xxxxx", "not in the word list"],
])("the refused word %s stays on the board and costs nothing", async (word, cause) => {
  const page = await opened();
  await page.enter("cares");
  // A repeat that is entered before the reply counts as a double tap, and is dropped without a word.
  await expect.poll(page.standing).toBe("5 tries left");
  await page.enter(word);
  await page.sees(cause);
  expect([await page.rows(), await page.standing()]).toEqual([["cares", word], "5 tries left"]);
});

test("a slow refusal keeps both its word and the half-typed one", async () => {
  const page = await opened();
  const release = await hold(page, "**/guesses");
  await page.enter("xxxxx");
  await page.keyboard.type("mi");
  release();
  await page.sees("not in the word list");
  await page.keyboard.type("n");
  await expect.poll(page.rows).toEqual(["xxxxx", "min"]);
  expect(await page.getByRole("alert").textContent()).toContain("not in the word list");
  // Deleting back to the refused word takes it up again.
  for (const _ of "min<x") await page.keyboard.press("Backspace");
  await expect.poll(page.rows).toEqual(["xxxx"]);
});

test("shortcuts type no letter", async () => {
  const page = await opened();
  for (const keys of ["Control+r", "Meta+l", "Alt+d", "a"]) await page.keyboard.press(keys);
  await expect.poll(page.rows).toEqual(["a"]);
});

test("Russian and Korean layouts still type, and an accented letter is explained", async () => {
  const page = await opened();
  const press = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code, bubbles: true });
  for (const keys of [
    ["с", "KeyC"],
    ["ㅁ", "KeyA"],
    ["Process", "KeyR"],
    ["Ｅ", "KeyE"],
    ["é", "Digit2"],
  ])
    await press(...keys);
  await page.sees("Use only the letters A to Z.");
  expect(await page.rows()).toEqual(["care"]);
});

test("a second Enter does nothing, and Enter on a short last row gives a message", async () => {
  const page = await opened(await challengePath(server, "tiles", "wedge"));
  for (const word of ["cares", "mints", "bulks", "jumps", "whips"]) await page.enter(word);
  await page.sees("1 try left");
  await page.keyboard.press("Enter");
  await page.keyboard.type("w");
  await expect.poll(page.rows).toHaveLength(6);
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await expect.poll(page.rows).toHaveLength(5);
  expect(await page.getByRole("alert").textContent()).toBe("");
  await page.enter("wed");
  await page.sees("Not enough letters");
  await page.enter("ge");
  await expect.poll(page.standing).toBe("Solved in 6 tries");
});

test("five Hangman letters typed at once on a slow link are all played, in order", async () => {
  const page = await opened(await challengePath(server, "hangman", "bombard"));
  const sent = guessesSent(page);
  const release = await hold(page, "**/guesses");
  await page.keyboard.type("ezabd");
  // Motion is reduced, so a waiting key must differ at rest.
  const border = (name) => page.button(name).evaluate((key) => getComputedStyle(key).borderTopStyle);
  expect([await border("D, waiting"), await border("F")]).toEqual(["dashed", "solid"]);
  release();
  await page.button("D, correct").waitFor();
  expect([sent.join(""), await page.standing()]).toEqual(["ezabd", "6 misses left"]);
});

test("letters typed before the first reply, and while a word is awaited or turning, are kept", async () => {
  const page = await profile(server, { reducedMotion: "no-preference" });
  const release = await hold(page, "**/api/**");
  await page.goto("/");
  await page.sees("Opening");
  await page.enter("cares");
  await page.keyboard.type("mi");
  await expect.poll(page.rows).toEqual(["cares", "mi"]);
  release();
  await page.sees("5 tries left");
  await page.keyboard.type("nts");
  await expect.poll(page.rows).toEqual(["cares", "mints"]);
});

test("two quick taps on L give LL without zooming, and pinch zoom is not forbidden", async () => {
  const page = await opened("/", PHONE);
  const { x, y } = await page.button("L").boundingBox();
  for (const _ of "ll") await page.touchscreen.tap(x + 9, y + 9);
  await expect.poll(page.rows).toEqual(["ll"]);
  expect(await page.button("L").evaluate((key) => [getComputedStyle(key).touchAction, visualViewport.scale])).toEqual([
    "manipulation",
    1,
  ]);
  expect(await page.locator("meta[name=viewport]").getAttribute("content")).toBe("width=device-width, initial-scale=1");
});

test("a guess is spoken once, tiles and keys carry their marks, and a key never drops to a worse one", async () => {
  const page = await opened(await challengePath(server, "tiles", "shake"));
  await page.enter("shows");
  await expect
    .poll(() => page.getByRole("status").textContent())
    .toBe("S correct, H correct, O absent, W absent, S absent. 5 tries left.");
  const names = await page
    .getByRole("group", { name: "Board" })
    .getByRole("img")
    .evaluateAll((tiles) => tiles.map((tile) => tile.ariaLabel));
  expect(names).toEqual(["S, correct", "H, correct", "O, absent", "W, absent", "S, absent"]);
  await page.enter("mints");
  await page.sees("4 tries left");
  expect(await page.button("S, correct").count()).toBe(1);
});
