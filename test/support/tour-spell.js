// Spell, alone and then in a room, from both the big screen and a player's side.
import { openRoom } from "./rooms";
import { NOON } from "./server";

const WORDS = [{ word: "Café au lait", hint: "Bol du matin" }, { word: "rhythm" }];

const makeSet = (teacher) => teacher.ok("POST", "/sets", { title: "Zoo 13", game: "spell", words: WORDS });

async function write(page, label, text) {
  await page.field(label).fill(text);
  await page.keyboard.press("Enter");
}

async function tourLesson(page, set, at) {
  await page.goto(`/s/${set.code}`);
  await write(page, "Your name", "Ana");
  await write(page, "Your spelling", "caffe o lai");
  await at("spell", "2 tries left");
  await page.goto(`/s/${set.code}/2`);
  await at("spell-jumble", "Put these letters in order.");
  await page.goto(`/sets/${set.id}`);
  await at("spell-results", "Misspelt as");
}

async function tourRoom(page, server, at) {
  const host = server.player();
  const room = await openRoom(server, { game: "spell", set: (await makeSet(host)).code }, 0, host);
  await room.join("Zoé");
  await page.goto(`/r/${room.code}`);
  await write(page, "Your name", "Ana");
  await at("room-lobby", "How to play");
  await room.start();
  await page.reload();
  await write(page, "Your spelling", "cafe au lait");
  await at("room-round", "2 tries left");

  const own = await page.asPlayer();
  await page.become(host);
  await page.goto(`/r/${room.code}/screen`);
  await at("room-big-screen", WORDS[0].hint);
  await page.become(own);
  await page.goto("/home");
  await server.control({ now: NOON });
}

export async function tourSpell(page, server, at) {
  await tourLesson(page, await makeSet(await page.asPlayer()), at);
  await tourRoom(page, server, at);
}
