import { expect, test } from "vitest";
import { PHONE } from "../support/browser";
import { sharedServer } from "../support/fixtures";
import { sharedBrowser } from "./fixtures";

const server = sharedServer();
const profile = sharedBrowser();

const valuesOf = (page) => page.locator(".rows input").evaluateAll((inputs) => inputs.map(({ value }) => value));

test("a teacher settles a doubt in one tap, changes a word's form, and makes a Spell set", async () => {
  const page = await profile(server, PHONE);
  const choose = (group, name) => page.getByRole("group", { name: group }).getByLabel(name, { exact: true }).check();
  await page.goto("/sets/new");
  await choose("Game", "Spell");
  await choose("Language of the words", "Another language");
  await page.getByLabel("Paste your words").fill("tired\ncansado/a\nhorse\nCaballo\nbird\npájaro");
  await page.sees("Every second line");
  await choose("Separator", "Next line");
  await page.sees("3 words");
  await choose("Words are in", "Column 2");
  await page.reload();
  await expect
    .poll(() => valuesOf(page))
    .toEqual(["cansado/a", "tired", "cansado", "Caballo", "horse", "pájaro", "bird"]);
  await page.getByLabel("Word 1 is played as").fill("cansada");
  const [made] = await Promise.all([page.waitForResponse("**/api/sets"), page.button("Make the set").click()]);
  const { id } = await made.json();
  const set = await page.evaluate((path) => fetch(path).then((reply) => reply.json()), `/api/sets/${id}`);
  expect(set).toMatchObject({
    game: "spell",
    language: "other",
    words: [{ word: "cansada", spelling: "cansado/a" }, { word: "caballo", spelling: "Caballo" }, { hint: "bird" }],
  });
});

test("an edited row that was left out keeps its cells", async () => {
  const page = await profile(server);
  await page.goto("/sets/new");
  await page.getByLabel("Paste your words").fill('"well, 2 thanks","very well, thanks"\nsun,hot');
  await page.getByRole("button", { name: /^Edit well/ }).click();
  expect(await valuesOf(page)).toEqual(["sun", "hot", "well, 2 thanks", "very well, thanks"]);
});

test("a double tap on a word's cross removes that word alone", async () => {
  const page = await profile(server);
  await page.goto("/sets/new");
  await page.getByLabel("Paste your words").fill("river\ncloud\nstone\nhorse");
  await page.getByLabel("Hint 4").fill("neighs");
  await page.button("Remove word 1").dblclick();
  expect(await valuesOf(page)).toEqual(["cloud", "", "stone", "", "horse", "neighs"]);
});
