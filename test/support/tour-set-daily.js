import { addDays } from "../../worker/common/days";
import { TODAY } from "./server";

/** A player follows the link to somebody's daily, whose colour is as hard to read on as any. */
export async function tourSetDaily(page, server, at) {
  const words = ["zebra", "koala", "lemur"].map((word) => ({ word, hint: "Zoo 12", line: "Café Kreuzwort & Co" }));
  const made = { title: "Zoo 12", game: "tiles", accent: "#ffff00", firstDay: addDays(TODAY, -1), words };
  const { code } = await server.player().ok("POST", "/sets", made);
  await page.open(`/s/${code}`);
  await at("set-daily");
  await page.enter("zebra");
  await page.enter("koala");
  await at("set-daily-won", "1-day streak");
  await page.goto(`/s/${code}/leaderboard`);
  await at("set-daily-top-ten", "The top ten");
}
