// A button is named after the header, so "Hint" there would be found as English in another language.
const LIST = `Word,Pista,Line
heron,It wades,"Seen at the weir on Sunday, and again on Monday."
otter,,Next walk: 9 May.
great crested grebe,It dances on the water,
robin,,
raven,,`;

/** The tour's stops for making a daily and keeping its calendar. */
export async function tourDailyMaker(page, server, at) {
  await page.goto("/dailies/new");
  await page.field("Title").fill("Rio 24");
  await page.field("First day").fill("2026-12-24");
  await page.field("Paste your words").fill(LIST);
  await at("daily-make", "Will be played as");
  await page.button("Make the daily").click();
  await page.button("Make it anyway").click();
  await at("daily-link", "Copy the HTML for your site");
  await page.link("See the calendar").click();
  await at("daily-calendar", "great crested grebe");
  await page.locator(".dated-words button").last().click();
  await at("daily-edit", "Remove the word");
  await page.button("Close").click();
  await page.button("Settings").click();
  await at("daily-settings", "Any colour");
  await page.goto("/dailies");
  await at("dailies", "Rio 24");
}
