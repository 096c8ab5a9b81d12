import { expect, onTestFinished, test } from "vitest";
import { snippetFor } from "../../web/screens/shared/snippet";
import { addDays, dayAt } from "../../worker/common/days";
import { sharedServer } from "../support/fixtures";
import { CLUB, hostPath } from "../support/host-page";
import { FILLERS } from "../support/player";
import { launchFirefox } from "./firefox";
import { CLASSROOM, startProxy } from "./proxy";
import { launchWebKit } from "./webkit";

// These browsers keep the real date, so the server does too.
const server = sharedServer({ now: null });

const SHARE = ".result .share button";

test.each([
  ["Firefox", launchFirefox],
  ["WebKit", launchWebKit],
])("in %s, a daily in another site's page lasts through a reload, and is shared", async (_, launch) => {
  const proxy = await startProxy(server);
  onTestFinished(proxy.stop);
  const page = await launch(proxy.port);
  onTestFinished(page.close);

  const daily = { title: "Birds", game: "tiles", firstDay: addDays(dayAt(Date.now()), -1) };
  // One for each date that the browser's time zone may have.
  const words = ["robin", "heron", "crane"].map((word) => ({ word }));
  const { code } = await server.player().ok("POST", "/sets", { ...daily, words });
  const clubPage = `http://${CLUB}${hostPath(snippetFor(`http://${CLASSROOM}`, code, daily.title))}`;

  const textOf = (selector) => page.evaluate((wanted) => document.querySelector(wanted)?.textContent ?? "", selector);
  const shows = (selector, text) => expect.poll(() => textOf(selector)).toContain(text);
  async function type(keys) {
    for (const key of keys) await page.press(key);
  }
  const searched = () => page.evaluate(() => document.querySelector("input").value);

  // WebKit's driver gives the focus to a frame that it enters, so the club's keys come first.
  await page.goto(clubPage);
  await page.click("input");
  await expect.poll(() => proxy.answered).toContain("/api/games");
  await type("news");
  expect(await searched()).toBe("news");
  await page.enterFrame();
  await shows(".status b", "6 tries left");
  await page.click(".stage");
  await type([...FILLERS[0], "Enter"]);
  await shows(".status b", "5 tries left");

  await page.goto(clubPage);
  await page.enterFrame();
  await shows(".status b", "5 tries left");
  const number = /#(\d)/.exec(await textOf(".status small"))[1];
  await page.click(".stage");
  await type([...words[number - 1].word, "Enter"]);
  await shows(".result", "1-day streak");
  // A new dialog ignores clicks for a moment.
  await expect
    .poll(() => page.evaluate((wanted) => getComputedStyle(document.querySelector(wanted)).pointerEvents, SHARE))
    .not.toBe("none");
  await page.click(SHARE);
  await shows(".share [role=status]", "Result copied");

  await page.goto(clubPage);
  await page.click("input");
  await page.paste();
  await expect.poll(searched).toMatch(/Birds.* #\d.* 2\/6/);
});
