// Browsers as people set them.
import { expect, test } from "vitest";
import { challengePath, PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const sized = (width, height) => ({ ...PHONE, viewport: { width, height } });
const styleOf = (locator, property, part) =>
  locator.first().evaluate((element, [name, pseudo]) => getComputedStyle(element, pseudo)[name], [property, part]);

test("at 200% zoom the letters are no smaller on the glass, and the page scrolls only down", async () => {
  const sizes = [];
  for (const zoom of [1, 2]) {
    const page = await profile(server, sized(390 / zoom, 664 / zoom));
    await page.open();
    sizes.push(zoom * parseFloat(await styleOf(page.locator(".tile"), "fontSize")));
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390 / zoom);
    expect(await page.locator(".status").evaluate((part) => part.scrollHeight - part.clientHeight)).toBe(0);
  }
  expect(sizes[1]).toBeGreaterThanOrEqual(sizes[0]);
});

test("where locks are denied along with cookies, it says that it needs cookies", async () => {
  const page = await profile(server);
  await page.addInitScript(
    () =>
      (navigator.locks.request = () => Promise.reject(new DOMException("The request was denied.", "SecurityError"))),
  );
  await page.goto("/");
  expect(await page.getByText("needs cookies").textContent()).toContain("Allow cookies");
});

test("under page translation the letters are exempt and the count still moves", async () => {
  const page = await profile(server);
  await page.open();
  await page.keyboard.type("care");
  // As Chrome does it: each text that may be translated gives way to a <font>.
  await page.evaluate(() => {
    for (const element of document.querySelectorAll("#app *"))
      for (const text of [...element.childNodes].filter((node) => node instanceof Text && element.translate))
        text.replaceWith(Object.assign(document.createElement("font"), { textContent: `«${text.data}»` }));
  });
  expect([await page.rows(), await page.standing()]).toEqual([["care"], "«6 tries left»"]);
  await page.enter("s");
  await expect.poll(page.standing).toBe("5 tries left");
});

test("with every colour overridden, the keys' four states still look different", async () => {
  const page = await profile(server, { forcedColors: "active", bypassCSP: true });
  await page.open(await challengePath(server, "tiles", "crane"));
  await page.enter("cares");
  await page.sees("5 tries left");
  await page.addStyleTag({ content: "* { color: #000 !important; background: #fff !important }" });
  const shapes = [];
  for (const key of ["C, correct", "A, present", "S, absent", "Z"].map(page.button))
    shapes.push(`${await styleOf(key, "borderRadius")} ${await styleOf(key, "content", "::after")}`);
  expect(new Set(shapes).size).toBe(4);
});

test("a chosen dark theme is there before the script loads", async () => {
  const page = await profile(server, { colorScheme: "light" });
  await page.addInitScript(() => localStorage.setItem("mystery-word:theme", '"dark"'));
  await page.route("**/assets/*.js", (route) => route.abort());
  await page.goto("/");
  expect(await styleOf(page.locator("html"), "colorScheme")).toBe("dark");
});

test("at 320 px no word is cut or broken, and a lasting notice covers nothing", async () => {
  const page = await profile(server, sized(320, 568));
  const cut = (selector) =>
    page.locator(selector).evaluateAll((found) =>
      found
        .filter((element) => {
          const range = document.createRange();
          range.selectNodeContents(element);
          return element.scrollWidth > element.clientWidth || range.getBoundingClientRect().height > 45;
        })
        .map((element) => element.textContent),
    );
  await page.open("/daily/evil-hangman");
  await page.locator(".word").waitFor();
  expect(await cut(".status b")).toEqual([]);
  await page.route("**/guesses", (route) => route.abort());
  await page.keyboard.type("e");
  await page.sees("No connection");
  // In one turn of the page, since each retry draws the notice anew.
  const [notice, header] = await page.evaluate(() =>
    [".notice p", "header"].map((part) => document.querySelector(part).getBoundingClientRect().toJSON()),
  );
  expect(notice.y).toBeGreaterThanOrEqual(header.y + header.height);

  const { id } = await (await page.asPlayer()).ok("POST", "/groups", { name: "Family" });
  await page.goto(`/groups/${id}`);
  await page.getByText("The last seven days").click();
  const wins = page.getByRole("columnheader", { name: "Wins" });
  expect((await wins.boundingBox()).height).toBeLessThan(45);
  expect(await cut(".week thead th")).toEqual([]);
});

test("an invitation stays in the address, and can be pasted where there is no address bar", async () => {
  const { invite } = await server.player().ok("POST", "/groups", { name: "Family" });
  const page = await profile(server);
  await page.goto("/home");
  const field = page.getByLabel("Have a code or a link?");
  await field.fill("https://example.com/news");
  await page.button("Open").click();
  await page.sees("That link is not one of this game's");
  await field.fill(`Join us: ${server.url}/join#${invite}.`);
  await page.button("Open").click();
  await page.sees("1 member");
  expect(page.url()).toBe(`${server.url}/join#${invite}`);
});

test("a tab from before a deploy, whose scripts are gone, reloads by itself", async () => {
  const page = await profile(server);
  await page.open();
  let deployed = false;
  page.on("request", (request) => (deployed ||= request.isNavigationRequest()));
  await page.route("**/assets/*.js", (route) => (deployed ? route.continue() : route.fulfill({ status: 404 })));
  await page.link("Help").click();
  await expect.poll(() => page.title()).toBe("How to play · Mystery Word");
});
