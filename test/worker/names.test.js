import { describe, expect, test } from "vitest";
import { sharedServer } from "../support/fixtures";

const shared = sharedServer();

describe("names", () => {
  const NAMES = [
    "José",
    "李雷",
    "प्रिया",
    "O'Neil",
    "Dickens",
    "Scunthorpe",
    "Anne-Marie",
    "x_1",
    "علی‌رضا",
    "Cassandra",
    "Nancy Cox",
    "Van Dyke",
    "Harshit",
    "Titan 99",
    "Cockburn",
    "Assassin",
    "Akshit",
    "Arsène",
    "Analía",
    "Bo Ng",
    "Room 455",
  ];

  test.each(NAMES)("%s is accepted", async (name) => {
    expect((await shared.player().ok("PUT", "/me", { name })).name).toBe(name);
  });

  test.each([
    ["  Ada   Lovelace ", "Ada Lovelace"],
    ["Jose\u0301", "José"],
    ["O’Neil", "O'Neil"],
    ["O´Neil", "O'Neil"],
    ["Ａｄａ\u200b", "Ada"],
  ])("%j is stored as %s", async (typed, name) => {
    expect((await shared.player().ok("PUT", "/me", { name: typed })).name).toBe(name);
  });

  test.each([
    ...["", "   ", "\u200b\u200d", "\u3164"].map((name) => [name, "blank"]),
    ["a".repeat(21), "20 characters"],
    ...["<b>Ada</b>", "x'); DROP--", "-Ada", `Z${"\u0336".repeat(9)}`].map((name) => [name, "letters or digits"]),
    ...[
      "fuck",
      "Sh1t head",
      "f u c k",
      "BigWetback",
      "wetback",
      "Dickens fucker",
      "kike88",
      "c00n",
      "sp1c",
      "Heil Hitler",
      "fück",
      "ni\u200dgger",
    ].map((name) => [name, "offend"]),
  ])("%j is refused with the cause", async (name, cause) => {
    const { status, body } = await shared.player().send("PUT", "/me", { name });
    expect([status, body.error]).toEqual([422, { code: "bad_name", message: expect.stringContaining(cause) }]);
  });
});
