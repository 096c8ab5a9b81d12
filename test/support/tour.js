// Visits every screen in each of its states, for the accessibility tests and for screenshots.
import { addDays } from "../../worker/common/days";
import { challengePath } from "./browser";
import { wrongGuesses } from "./player";
import { NOON, TODAY } from "./server";
import { tourDailyMaker } from "./tour-daily-maker";
import { tourDesk } from "./tour-desk";
import { tourSetDaily } from "./tour-set-daily";
import { tourSpell } from "./tour-spell";

export const THEMES = {
  light: { colorScheme: "light" },
  dark: { colorScheme: "dark" },
  contrast: { contrast: "more" },
};

/** A week of results for some players in one group. Returns the first of them, who has not played today. */
async function seedHistory(server) {
  // A month is won only by those who had their names and places before it closed.
  await server.control({ now: "2026-11-30T12:00:00Z" });
  const players = [];
  for (const name of ["Ada", "José", "李雷", "W".repeat(20), "O'Neil"]) players.push(await server.player().named(name));
  const group = await players[0].ok("POST", "/groups", { name: "Café Kreuzwort & Co" });
  for (const player of players.slice(1)) await player.ok("POST", "/groups/join", { invite: group.invite });
  await players[1].win({ game: "tiles", day: "2026-11-30" }, 3);
  for (const [index, player] of players.slice(1, 4).entries())
    await player.win({ game: "tiles", ranked: true }, 2 + index);
  for (let back = 5; back >= 0; back--) {
    const day = addDays(TODAY, -back);
    await server.control({ now: `${day}T12:00:00Z` });
    for (const [index, player] of players.entries()) {
      if (back + index === 4) await player.resign(await player.start({ game: "tiles", day }));
      else if (back + index > 0) await player.win({ game: "tiles", day }, 2 + ((back * back + index) % 4));
    }
  }
  for (const [index, player] of players.slice(1).entries())
    await player.win({ game: "tiles", ranked: true }, 2 + index);
  await server.player().win({ game: "tiles", day: TODAY }, 1);
  await players[0].guess(await players[0].start({ game: "tiles", day: "2026-12-02" }), "cares");
  const quartet = await players[1].start({ game: "quartet", day: TODAY });
  await players[1].play(quartet, [wrongGuesses({ game: "tiles" })[0], ...(await server.answersOf(quartet))]);
  await server.control({ now: NOON });
  return { ada: players[0], group, recovery: await players[1].ok("POST", "/recovery/link", {}) };
}

const LIST = `giraffe\tThe giraffe has a very long neck, so it can reach the leaves at the top of the tallest trees, where no other animal can get at them.
jack-o'-lantern pumpkin carver\tHalloween
r2d2
zebra\tstripes`;

/** A teacher makes a set and plays it as a pupil, beside a class that has been at work. */
async function tourSets(page, server, at) {
  await page.goto("/sets/new");
  await page.field("Title").fill("Zoo 12");
  await page.field("Paste your words").fill(LIST);
  await at("set-preview", "Will be played as");
  await page.button("Make the set").click();
  await at("set-code", "and type the code");
  const results = page.url().replace(/\/code$/, "");
  const code = (await page.locator(".code").textContent()).replace(" ", "");
  for (const [pace, name] of ["Ben", "Ben", "Maximilian Alexander", "Zoé"].entries()) {
    const pupil = server.player();
    await pupil.ok("POST", "/sets/join", { code, name });
    const word = (index) => pupil.start({ game: "tiles", set: code, index });
    if (pace > 0) await pupil.play(await word(0), ["girrafe", "giraffe"].slice(pace % 2));
    if (pace > 1) await pupil.resign(await pupil.guess(await word(1), "e"));
    if (pace > 2) await pupil.guess(await word(2), "sebra");
  }

  await page.goto(`/s/${code}`);
  await at("set-join", "Each guess earns clues");
  await page.field("Your name").fill("Ana");
  await page.button("Play").click();
  await page.sees("long neck");
  await page.enter("girrafe");
  await at("set-word", "5 tries left");
  await page.enter("giraffe");
  await at("set-word-won", "Next word");
  await page.link("Next word").click();
  await page.sees("Halloween");
  await page.keyboard.type("aonzt");
  await at("set-phrase", "7 misses left");
  await page.keyboard.type("bdfghqx");
  await at("set-phrase-lost", "Next word");
  await page.link("My words").click();
  await at("set-overview", "Words to practise");

  await page.goto(results);
  await at("set-results", "The hardest words first");
  await page.button("Zoé").click();
  await at("set-pupil", "sebra");
  await page.goto("/sets");
  await at("sets", "Zoo 12");
}

/** `page` must be a first visit. `stop(name)` is called at each screen. The words are English in any `language`. */
export async function tour(page, server, stop, language) {
  if (language)
    await page.addInitScript((code) => {
      localStorage.setItem("mystery-word:interface", `"${code}"`);
      localStorage.setItem("mystery-word:words", '"en"');
    }, language);
  const { ada, group, recovery } = await seedHistory(server);
  const at = async (name, text) => {
    if (text) await page.sees(text);
    await page.waitForFunction(() => document.querySelector("main h1") && !document.querySelector(".loading"));
    await stop(name);
  };
  // A desktop's result is beside the board, and stays.
  const closeResult = () => page.keyboard.press("Escape");
  const visit = async (name, path, text) => {
    await page.goto(path);
    await at(name, text);
  };

  await page.open("/");
  await at("welcome");
  await page.button("Skip").click();
  await visit("ladder-name", "/ladder/tiles", "Add your name to join the ladder");
  await page.become(ada);
  await page.open("/");
  await at("tiles-empty", "Ada");
  await page.button("Language").click();
  await at("language", "Words and interface");
  await page.button("Close").click();
  for (const word of ["crate", "moist"]) await page.enter(word);
  await page.keyboard.type("lu");
  await at("tiles-playing", "4 tries left");
  await page.enter("xxx");
  await at("tiles-refused", "not in the word list");
  await page.button("Give up").click();
  await at("give-up");
  await page.button("Keep playing").click();
  for (const _ of "luxxx") await page.keyboard.press("Backspace");
  await page.enter(await page.answer());
  await at("tiles-won", "Fair play checked");
  await page.button("Fair play checked").click();
  await at("tiles-fairness", "nothing was swapped");
  await closeResult();
  await at("tiles-over");
  await visit("review", `/review/${(await page.latestSave()).id}`, "solver has");
  await page.locator(".moves a").first().click();
  await at("review-turn", "left of");
  await page.button("Next turn").click();
  await at("review-later", "Skill");

  await page.open("/daily/evil-tiles");
  for (const word of wrongGuesses({ game: "tiles" }).slice(0, 3)) await page.enter(word);
  await at("evil-tiles", "3 tries left");
  for (const word of wrongGuesses({ game: "tiles" }).slice(3, 6)) await page.enter(word);
  await at("evil-tiles-lost", "hide behind");

  await page.open(await challengePath(server, "hangman", "butterfly"));
  await at("hangman-empty", "9 letters");
  await page.keyboard.type("eatson");
  await at("hangman-playing", "4 misses left");
  await page.keyboard.type("e");
  await at("hangman-refused", "already tried");
  await page.keyboard.type("burfly");
  await at("hangman-won", "Fair play checked");
  await visit("review-hangman", `/review/${(await page.latestSave()).id}`, "solver has");
  await visit("review-hangman-turn", `/review/${(await page.latestSave()).id}?turn=5`, "Skill");

  await page.open("/daily/evil-hangman");
  await page.keyboard.type("eaiz");
  await page.locator('.key[data-mark="absent"]', { hasText: "z" }).waitFor();
  await at("evil-hangman");
  await page.keyboard.type("qxjkvwfyb");
  await at("evil-hangman-lost", "hide behind");
  await closeResult();
  await at("evil-hangman-over", "Not in the word");
  await visit("review-evil-hangman", `/review/${(await page.latestSave()).id}?turn=2`, "After a miss");

  await page.open("/daily/quartet");
  await at("quartet-empty", "9 tries left");
  const [first, ...others] = await page.answers();
  const wrong = wrongGuesses({ game: "tiles" }).filter((word) => ![first, ...others].includes(word));
  for (const word of [wrong[0], first]) await page.enter(word);
  await page.keyboard.type("wh");
  await at("quartet-early", "7 tries left");
  for (const _ of "wh") await page.keyboard.press("Backspace");
  for (const word of [...wrong.slice(1, 5), ...others.slice(1)]) await page.enter(word);
  await page.keyboard.type(others[0]);
  await at("quartet-late", "1 try left");
  await page.keyboard.press("Enter");
  await at("quartet-won", "Fair play checked");
  await page.open("/new/quartet");
  // The miss comes last: a found word stays in the spoken line, where this random one could pass for untranslated text.
  for (const word of [(await page.answers())[2], wrong[0]]) await page.enter(word);
  await page.sees("7 tries left");
  await page.button("Give up").click();
  await page.button("Show the words").click();
  await page.button("Share").waitFor();
  await closeResult();
  await at("quartet-lost", "You gave up");

  await visit("ladder-game", "/ladder/tiles", "Your first guess makes this today's ladder game.");
  for (const word of [wrong[0], await page.answer()]) await page.enter(word);
  await at("ladder-won", "See the ladder");
  await visit("past-day", "/daily/tiles/2026-12-22", "Play this day again");

  await visit("home", "/home", "Ada");
  await visit("rules", "/rules");
  await visit("free", "/free", "Letters");
  await visit("free-evil", "/free?mode=evil-hangman&length=5", "Par");
  await visit("leaderboard", "/leaderboard", "You scored");
  await visit("leaderboard-empty", "/leaderboard?mode=hangman", "No named player");
  await visit("ladder", "/leaderboard?board=ladder", "Winners of");
  await visit("stats", "/stats", "Best streak");
  await page.button("Bring your stats over").click();
  await page.button("Save").click();
  await at("stats-bring", "Give the number of games that you played.");
  await visit("archive", "/archive", "2026");
  await visit("groups", "/groups", group.name);
  await visit("group", `/groups/${group.id}`, "Members");
  await page.locator("summary").click();
  await at("group-week", "Total");
  await page.button("Choose the language and dailies").click();
  await at("group-programme", "Dailies that count");
  await visit("group-quartet", `/groups/${group.id}?mode=quartet`, "Members");
  await visit("join", `/join#${group.invite}`, "5 members");
  await visit("bad-link", "/recover#rubbish", "incomplete");
  await visit("recover", `/recover#${recovery.secret}`, "history");
  await page.goto("/challenge");
  await page.field("Your word").fill("jazzy");
  await page.button("Make link").click();
  await at("challenge", "See who has solved it");
  const link = await page.field("Challenge link").inputValue();
  const friend = server.player();
  await friend.resign(
    await friend.guess(await friend.start({ game: "tiles", challenge: link.split("/").at(-1) }), "crane"),
  );
  await page.link("See every attempt").click();
  await at("challenge-attempts", "Unnamed player");
  await tourSets(page, server, at);
  await tourDailyMaker(page, server, at);
  await tourSetDaily(page, server, at);
  await tourSpell(page, server, at);
  await visit("settings", "/settings");
  await page.goto("/you");
  await page.button("Show my recovery link").click();
  await at("you", "Copy the link");
  await visit("credits", "/credits");
  await visit("not-found", "/nowhere");
  await tourDesk(page, server, at);
  await page.route("**/api/**", (route) => route.abort());
  await visit("offline", "/daily/tiles/2026-03-01", "No connection");
  await visit("offline-page", "/stats", "No connection");
}
