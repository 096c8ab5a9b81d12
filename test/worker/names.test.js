import { describe, expect, test } from "vitest";
import { contentsOf } from "../../cli/words/build";
import { offenceTest } from "../../cli/words/english/dictionary";
import { isOffensiveName } from "../../worker/features/players/names/filter";
import { nameLists } from "../../worker/features/players/names/lists";
import { sharedServer } from "../support/fixtures";
import { lexicon, openingOver } from "../support/words";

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
    "John S.",
    "J.R.",
    "St. John",
    "J.-P. Roy Jr.",
    "Ana L.",
    "Ana1",
    "Dick Turner",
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
    ["example.com", "space after"],
    ["a".repeat(21), "20 characters"],
    ...["<b>Ada</b>", "x'); DROP--", "-Ada", ".Ada", "Ada..", "Ada .", `Z${"\u0336".repeat(9)}`].map((name) => [
      name,
      "letters or digits",
    ]),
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

describe("group names", () => {
  const create = (name) =>
    shared
      .player()
      .named("Ada")
      .then((player) => player.send("POST", "/groups", { name }));

  test("a flood of marks is refused with the limit, as for a player", async () => {
    const name = `a${"\u0301".repeat(3000)}${"\u0316".repeat(3000)}`;
    expect((await create(name)).body.error.message).toContain("40 characters");
    expect((await shared.player().send("PUT", "/me", { name })).body.error.message).toContain("20 characters");
  });

  test.each(["The Dicksons", "🎉", "⠓⠊", "???"])("%s is accepted", async (name) => {
    expect((await create(name)).body.name).toBe(name);
  });

  test.each(["\u2800", "\u2800 \u3164\u2800", "\u{1d159}", "\ufffc", "\ufff9", "\u0301"])(
    "%j is blank",
    async (name) => {
      expect((await create(name)).body.error).toEqual({ code: "bad_name", message: expect.stringContaining("blank") });
    },
  );
});

describe("the filter", () => {
  const refuses = (name, lists = nameLists("", "", "")) => isOffensiveName(lists, lexicon, name);

  test("accepts real names that contain a rude string, with none of them listed", () => {
    const names = `Anushree Shitij Cumming Dicksons Kshitij Dikshit Hancock Hitchcock Penistone Nigar Fagundes Analise
      Titus Semenov Cockburn Yamashita Pornthip Nazir Wankhede Assange Fukuda Sexton Pollock Szabó Uranus`;
    expect(names.split(/\s+/).filter((name) => refuses(name))).toEqual([]);
  });

  test.each([
    [
      "compounds",
      ["shithead", "dickface", "xXfuckerXx", "xxshitxx", "bigdick69", "twatwaffle", "peniswizard", "bigtits"],
    ],
    ["disguises", ["a$$", "s1ut", "sh*t", "c*nt", "shiiit", "ѕhit", "ᴄᴜɴᴛ", "sh1t1", "PenisMan"]],
    ["pieces", ["A.S.S.", "fu ck", "s h i t head", "Big Dick", "porch monkey"]],
  ])("refuses %s", (_, names) => {
    expect(names.filter((name) => !refuses(name))).toEqual([]);
  });

  test("reads an operator's lines whatever their case, accents, line ends and spaces", () => {
    const [blocked, allowed] = [
      ["Zorblat", "Zarbón", "zarbon", "Crane", "Mal Nom", "1488", "傻逼"],
      ["Kunt", "Van Dyke"],
    ];
    const offensive = "\ufeffZORBLAT\r\n  Zarbo\u0301n\t\r\n\r\n# Comment\r\ncrane # why\rmal   nom\n1488\n傻逼";
    const lists = nameLists("\ufeff KÜNT \r\nVan  Dyke\r\n", offensive, "");
    expect(blocked.filter((name) => refuses(name) || !refuses(name, lists))).toEqual([]);
    expect(allowed.filter((name) => !refuses(name) || refuses(name, lists))).toEqual([]);
    expect(["Comment", "Why", "Mal", "Dyke"].filter((name) => refuses(name, lists))).toEqual(["Dyke"]);
  });

  test("refuses a slur that an operator kept as an answer", () => {
    const kept = ["wetback", "towelhead"];
    const stock = { tiers: new Map(), isOffensive: offenceTest(new Map()) };
    const { tiers } = contentsOf("en", stock, { pools: new Map([["kept", kept]]), struck: [] });
    for (const word of kept) {
      const dictionary = () => ({ ...openingOver([word]).dictionary, tiers: [tiers.get(word)] });
      expect(isOffensiveName(nameLists("", "", ""), { dictionary }, word)).toBe(true);
    }
  });
});
