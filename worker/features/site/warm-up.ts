// Code that has never run is too slow for a request's 10 ms of CPU, and an isolate's start-up has 1 s of its own.
// Start-up allows no I/O, no randomness and no body in a request or a response, so all here is made up and thrown away.
import { Hono } from "hono";
import { getSignedCookie, setSignedCookie } from "hono/cookie";
import { FIRST_DAY } from "../../common/days";
import { RULES } from "../../engine/games";
import { MODES, type Mode } from "../../engine/games/variant";
import { wordAt } from "../../engine/search/pool";
import { readList } from "../../engine/words/list-reader";
import type { AppEnv } from "../../http/context";
import {
  drainRefused,
  limitAddress,
  neverCached,
  sameSiteWrites,
  securityHeaders,
  smallBodies,
} from "../../http/guards";
import { Day, omissible, query, VARIANT_QUERY } from "../../http/input";
import { say } from "../../http/say";
import { deriveKeys, type Keys } from "../../keys/keys";
import { seal, unseal } from "../../keys/sealed";
import { dailyWords, type Dealer } from "../../match/deal";
import { dealtLengths, settableLengths } from "../../match/lengths";
import { openGame, type OpenGame } from "../../match/open-game";
import { reviewFrom } from "../../match/review";
import { step } from "../../match/step";
import { readState } from "../../match/stored-record";
import { viewOf } from "../../match/view";
import { bundled } from "../../services/packs";
import { cleanPlayerName } from "../players/names";

/** Unicode patterns are compiled apart for Latin-1 and wider text, and again on their second use. */
const NAMES = ["Ada 1", "Zoë B.", "Łucja 2", "李雷"];
const LISTS = ["word,hint\nriver,flows", "1. río – “it flows”\n2. nube – it rains"];
const GUESSES = 3;

/** Hono builds its router on the first match, and each method's pattern is compiled on its second use. */
function matchRoutes({ router, routes }: Pick<Hono<AppEnv>, "router" | "routes">): void {
  for (const { method, path } of routes) router.match(method, path);
}

async function passGuards({ cookie }: Keys): Promise<void> {
  const app = new Hono<AppEnv>()
    .use(securityHeaders, neverCached, drainRefused, sameSiteWrites, limitAddress, smallBodies)
    .get("/", query({ ...VARIANT_QUERY, day: omissible(Day) }), async (c) => {
      await getSignedCookie(c, cookie, "nobody");
      await setSignedCookie(c, "nobody", "", cookie, { httpOnly: true, sameSite: "Lax", maxAge: 1 });
      return c.body(null);
    });
  const headers = { Cookie: `nobody=a.${"A".repeat(43)}%3D` };
  await app.request(`/?evil=true&day=${FIRST_DAY}`, { headers }, {});
}

function checkNames(): void {
  for (const name of NAMES) {
    try {
      cleanPlayerName(bundled, name);
    } catch {
      // An operator's list may refuse any name, and that must not stop the Worker from starting.
    }
  }
}

/** Deals a game, makes a few moves and gives up. */
async function rehearse(dealer: Dealer, mode: Mode, length: number): Promise<OpenGame> {
  const { keys, lexicon } = dealer;
  const rules = RULES[mode.game];
  const answers = lexicon.current.list(length);
  let game = await openGame(dealer, {
    ...mode,
    player: "",
    id: "",
    keyId: keys.id,
    edition: lexicon.current.id,
    strikes: 0,
    source: { kind: "own" },
    ranked: true,
    date: FIRST_DAY,
    length,
    limit: rules.defaultLimit,
    strict: "off",
    turns: [],
    resigned: false,
  });
  for (let turn = 0; turn <= GUESSES; turn++) {
    const word = wordAt(answers, Math.floor((turn * answers.size) / (GUESSES + 1)));
    const typed = rules.dictionary ? word : word[1]!;
    const outcome = step(game, turn < GUESSES ? { kind: "guess", typed } : { kind: "resign" });
    if (outcome.kind === "made") game = outcome.game;
  }
  return game;
}

async function showAndReview(game: OpenGame): Promise<void> {
  const { keys, record } = game;
  await readState(async () => keys, (await viewOf(game)).state, record);
  if (!RULES[record.game].review) return;
  for (let turn = 1; turn <= record.turns.length; turn++) say(reviewFrom(game, turn, 1)[0]!.comment);
}

export async function warmUp(app: Pick<Hono<AppEnv>, "router" | "routes">): Promise<void> {
  const [keys, edition] = [await deriveKeys("warm-up"), bundled.current];
  matchRoutes(app);
  await passGuards(keys);
  checkNames();
  for (const list of [...LISTS, ...LISTS]) readList(list);
  await unseal(keys, "set", await seal(keys, "set", "word"));
  for (const length of edition.lengths) edition.pool(length);
  const dealer = { keys, lexicon: bundled };
  for (const mode of MODES) {
    const [usual] = dealtLengths(edition, mode);
    if (!usual) continue;
    await dailyWords(keys, edition, mode, FIRST_DAY);
    await showAndReview(await rehearse(dealer, mode, usual));
    // The adversary's search is optimised only after several runs.
    if (mode.evil) for (const length of settableLengths(edition, mode.game)) await rehearse(dealer, mode, length);
  }
}
