import { addDays } from "../../worker/common/days";
import { SECRET, TODAY } from "./server";

const OPERATOR_KEY = "a key for the desk, on tour";

/** The tour's stops for reporting and for the desk. It leaves the site with a new key. */
export async function tourDesk(page, server, at) {
  await page.goto("/leaderboard");
  await page.button("Report a name").click();
  await page.field("José").check();
  await at("report-name");
  await page.button("Send the report").click();
  await at("report-sent", "Nothing changes unless");
  await page.goto("/operator");
  await at("desk-closed", "On Cloudflare");

  await server.control({ variables: { GAME_SECRET: "a new key", OLD_GAME_SECRETS: SECRET, OPERATOR_KEY } });
  const other = server.player();
  const { code } = await other.ok("POST", "/sets", { title: "Zoo 13", game: "tiles", words: [{ word: "zebra" }] });
  await other.ok("POST", "/reports", { set: code });
  const word = { game: "tiles", day: addDays(TODAY, 7), word: "fiesta", line: "2027!" };
  await other.ok("PUT", "/operator/schedule", word, { headers: { authorization: `Bearer ${OPERATOR_KEY}` } });
  await page.reload();
  await page.field("The operator's key").fill(OPERATOR_KEY);
  await at("desk-locked");
  await page.button("Unlock").click();
  await page.button("Bar the player").first().click();
  await at("desk-question", "kept off every public board");
  await page.button("Bar the player").last().click();
  await at("desk-reports", "Barred from the public boards");
  for (const [section, text] of [
    ["boards", "Void the result"],
    ["history", "Player barred"],
    ["usage", "Players and games a day"],
    ["schedule", "fiesta"],
    ["key", "have not come back"],
  ]) {
    await page.goto(`/operator?section=${section}`);
    await at(`desk-${section}`, text);
  }
}
