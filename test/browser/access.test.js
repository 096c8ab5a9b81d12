import { expect, test } from "vitest";
import { challengePath, PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { wrongGuesses } from "../support/player";
import { auditScreens, faultsOn } from "./audit";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });

test(
  "axe finds nothing on any screen in the light theme, and none scrolls sideways",
  { timeout: 900_000 },
  async () => {
    expect(await auditScreens(profile, "light", sized(320, 568))).toEqual([]);
  },
);

test.each([
  [320, 568],
  [568, 320],
  [844, 390],
  [1920, 1080],
])("at %i×%i the largest boards and the keyboard are in view, apart, without scrolling", async (width, height) => {
  const page = await profile(server, sized(width, height));
  for (const path of [
    "/",
    // On the smallest phone, twelve rows scroll.
    `/new/tiles?length=8&limit=${width === 320 ? 8 : 12}`,
    await challengePath(server, "hangman", "characterization"),
    "/new/hangman?limit=25",
  ]) {
    await page.open(path);
    await page.locator(".tile, .word span").first().waitFor();
    const boxes = (selector) =>
      page.locator(selector).evaluateAll((found) => found.map((element) => element.getBoundingClientRect().toJSON()));
    const [board, controls] = [await boxes(".tile, .word span, .scene"), await boxes(".key, .status, header a")];
    const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    expect(
      [...board, ...controls].filter(
        (box) => box.left < 0 || box.top < 0 || box.right > width + 0.5 || box.bottom > height + 0.5,
      ),
    ).toEqual([]);
    expect(board.filter((box) => box.height < 14 || controls.some((control) => overlap(box, control)))).toEqual([]);
    expect(controls.filter((box) => box.width < 24 || box.height < 24)).toEqual([]);
    expect(
      await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]),
    ).toEqual([width, height]);
  }
});

test.each([
  ["/new/tiles?length=8&limit=12", 320, 568, "absences", 16],
  ["/new/quartet", 195, 375, "cares", 12],
])("%s at %i×%i keeps its letters readable, and the page scrolls", async (path, width, height, word, least) => {
  const page = await profile(server, sized(width, height));
  await page.open(path);
  await page.enter(word);
  const tile = page.locator(".tile[data-mark]").first();
  expect(await tile.evaluate((each) => parseFloat(getComputedStyle(each).fontSize))).toBeGreaterThanOrEqual(least);
  // The keys stay in view, and the board scrolls out from under them.
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  const [lastRow, keys] = await Promise.all(
    [".stage .row", ".keyboard"].map((selector) => page.locator(selector).last().boundingBox()),
  );
  expect(lastRow.y + lastRow.height).toBeLessThanOrEqual(keys.y);
  const [across, down] = await page.locator("html").evaluate((root) => [root.scrollWidth, root.scrollHeight]);
  expect([across, down > height]).toEqual([width, true]);
});

test("the row being typed on a tall board is clear of the keys", async () => {
  const page = await profile(server, sized(320, 480));
  await page.open("/new/tiles?limit=12");
  for (const word of wrongGuesses({ game: "tiles" })) await page.enter(word);
  await page.sees("5 tries left");
  await page.evaluate(() => scrollTo(0, 0));
  await page.keyboard.type("a");
  async function covered() {
    const [row, keys] = await Promise.all([".row.current", ".deck"].map((part) => page.locator(part).boundingBox()));
    return row.y + row.height - keys.y;
  }
  await expect.poll(covered).toBeLessThanOrEqual(0);
});

test("at 200% on a phone the keys are large enough, and neither they nor the site's name are cut", async () => {
  const page = await profile(server, sized(195, 375));
  await page.open("/new/quartet");
  await page.enter("cares");
  await page.sees("8 tries left");
  expect(await faultsOn(page)).toEqual([]);
  const cut = await page
    .locator(".wordmark, .key")
    .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.ariaLabel));
  expect(cut).toEqual([]);
});

test("the three marks differ in shape, not only in colour", async () => {
  const page = await profile(server);
  await page.open(await challengePath(server, "tiles", "crane"));
  await page.enter("cares");
  await page.sees("5 tries left");
  const shapes = await page
    .locator(".tile[data-mark]")
    .evaluateAll((tiles) =>
      tiles.map((tile) => `${getComputedStyle(tile).borderRadius} ${getComputedStyle(tile, "::after").content}`),
    );
  expect(new Set(shapes).size).toBe(3);
});

test.each([
  ["no-preference", true],
  ["reduce", false],
])("with reduced motion at %s, tiles are animated: %s", async (reducedMotion, animated) => {
  const page = await profile(server, { reducedMotion });
  await page.open();
  await page.enter("cares");
  const tile = page.locator(".tile[data-mark]").first();
  expect(await tile.evaluate((element) => getComputedStyle(element).animationName !== "none")).toBe(animated);
});

test("focus moves to the new screen, into the result, and back to its button", async () => {
  const page = await profile(server, { viewport: { width: 600, height: 800 } });
  const focused = () => page.evaluate(() => `${document.activeElement.tagName} ${document.activeElement.textContent}`);
  await page.goto("/home");
  await page.getByRole("link", { name: "Daily Tiles" }).press("Enter");
  await page.ready();
  expect(await focused()).toMatch(/^MAIN/);
  const answer = await page.answer();
  await page.enter(answer);
  await expect.poll(focused).toBe(`H2 Solved in 1 try ${answer}`);
  await page.keyboard.press("Escape");
  await expect.poll(focused).toBe("BUTTON See result");
});

test("the page can be installed, and has a preview image", async () => {
  const page = await profile(server);
  await page.open();
  const { errors, data } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
  expect([errors, JSON.parse(data).display]).toEqual([[], "standalone"]);
  for (const path of [
    "/icon-192.png",
    "/icon-512.png",
    await page.locator('meta[property="og:image"]').getAttribute("content"),
  ]) {
    expect((await page.request.get(path)).headers()["content-type"]).toBe("image/png");
  }
});
