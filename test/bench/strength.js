import { addDays, FIRST_DAY } from "../../worker/common/days";
import { RULES } from "../../worker/engine/games";
import { statusOf } from "../../worker/engine/games/contract";
import { seededRandom } from "../../worker/engine/search/random";
import { deriveKeys } from "../../worker/keys/keys";
import { dailyWords, dealAdversary } from "../../worker/match/deal";
import { adversary, afterTurn, anyFittingWord, commonLetter, following, playOut } from "../support/bots";
import { largestFamily } from "../support/plain-rules";
import { lexicon, opening, range, wordsOf } from "../support/words";
import { BEST_OPENERS, fourGuessWins, OTHER_OPENERS } from "./four-guesses";
import { heading, mean, percent, row, share, times } from "./report";

const { tiles, hangman } = RULES;

export const ours = (game, seed) => adversary(RULES[game], seed);
export const baseline =
  (game) =>
  ({ pool, field }, guess) =>
    RULES[game].review.replyTo(guess, largestFamily(game, wordsOf(pool, field), guess)[0]);

const finish = (rules, start, player, opponent) => playOut(rules, start, player, opponent).at(-1);
const lineOf = (position) => position.turns.map((turn) => turn.guess);
const wins = (rules, start, line, opponent) =>
  statusOf(rules, finish(rules, start, following(line), opponent)) === "won";

function measureTiles() {
  const seeds = [1, 2, 3, 12345];
  const beaten = seeds.map((seed) => fourGuessWins(ours("tiles", seed), BEST_OPENERS));
  row(
    `Tiles: of the 100 best openers, those with a four-guess win (seeds ${seeds.join(", ")})`,
    beaten.map((lines) => [lines.length, ...lines].join(": ")).join("; "),
    fourGuessWins(baseline("tiles"), BEST_OPENERS).length,
    "0",
    beaten.flat().length === 0,
  );
  row(
    "Tiles: the same of a random 100 openers outside the best 400",
    seeds.map((seed) => fourGuessWins(ours("tiles", seed), OTHER_OPENERS).length).join("; "),
    fourGuessWins(baseline("tiles"), OTHER_OPENERS).length,
  );

  const games = (opponent) =>
    range(1, 3000).map((seed) =>
      finish(tiles, opening(5), anyFittingWord(seededRandom(seed)), opponent("tiles", seed)),
    );
  const [ourGames, baselineGames] = [games(ours), games(baseline)];
  const transfer = (played, opponent) =>
    share(
      played.flatMap((end, seed) =>
        end.turns.length <= 6 ? [wins(tiles, opening(5), lineOf(end), opponent("tiles", -seed))] : [],
      ),
    );
  const ourTransfer = transfer(ourGames, ours);
  row(
    "Tiles: a winning line also wins under another seed",
    percent(ourTransfer),
    percent(transfer(baselineGames, baseline)),
    "50% at most",
    ourTransfer <= 0.5,
  );

  const [ourMean, baselineMean] = [ourGames, baselineGames].map((played) =>
    mean(played.map((end) => end.turns.length)),
  );
  row(
    "Tiles: mean guesses of a player who picks any word that fits",
    `${ourMean.toFixed(2)} (${times(ourMean / baselineMean)})`,
    baselineMean.toFixed(2),
    "0.99× or more",
    ourMean >= 0.99 * baselineMean,
  );
}

function measureHangman() {
  for (const [among, player, games, target] of [
    [1, "the commonest-letter player", 20, 1.1],
    [3, "a player who picks among the three commonest", 200, 1.08],
  ]) {
    const misses = (opponent) =>
      mean(
        range(4, 12).flatMap((length) =>
          range(1, games).map((seed) =>
            hangman.spent(
              finish(
                hangman,
                opening(length),
                commonLetter(among, seededRandom(seed, `${length}`)),
                opponent("hangman", seed),
              ),
            ),
          ),
        ),
      );
    const [forced, plain] = [misses(ours), misses(baseline)];
    row(
      `Hangman, lengths 4 to 12: mean misses of ${player}`,
      `${forced.toFixed(2)} (${times(forced / plain)})`,
      plain.toFixed(2),
      `${times(target)} or more`,
      forced >= target * plain,
    );
  }
}

/** Par is the most that any adversary can force from the commonest-letter player. */
function measureAgainstPar() {
  for (const length of lexicon.current.lengths) {
    const misses = (opponent, seed) =>
      hangman.spent(finish(hangman, opening(length), commonLetter(), opponent("hangman", seed)));
    const { par } = lexicon.current.notes("hangman", length);
    row(
      `Hangman, ${length} letters: mean misses of the commonest-letter player`,
      mean(range(1, 20).map((seed) => misses(ours, seed))).toFixed(2),
      misses(baseline),
      `par is ${par}`,
    );
  }
}

/** A year of evil dailies, dealt as the Worker deals them. */
async function dailies(game) {
  const keys = await deriveKeys("bench");
  const mode = { game, evil: true };
  return Promise.all(
    range(0, 364).map(async (offset) => {
      const day = addDays(FIRST_DAY, offset);
      const [{ length }] = await dailyWords(keys, lexicon.current, mode, day);
      const record = {
        ...mode,
        source: { kind: "daily", day },
        date: day,
        length,
        ranked: true,
        edition: lexicon.current.id,
      };
      const { shareOf, seed } = await dealAdversary({ keys, lexicon }, record);
      const free = opening(length, { limit: RULES[game].defaultLimit });
      return { free, daily: { ...free, field: shareOf(free.field) }, opponent: ours(game, seed) };
    }),
  );
}

async function measureDailies() {
  for (const [game, name, player] of [
    ["tiles", "Tiles", anyFittingWord(seededRandom(1))],
    ["hangman", "Hangman", commonLetter(3, seededRandom(1))],
  ]) {
    const rules = RULES[game];
    const carried = (await dailies(game)).flatMap(({ free, daily, opponent }, offset) =>
      range(1, 4)
        .map((attempt) => finish(rules, free, player, ours(game, 4 * offset + attempt)))
        .filter((end) => statusOf(rules, end) === "won")
        .map((end) => wins(rules, daily, lineOf(end), opponent)),
    );
    row(`${name}: a line that won in free play also wins a daily`, percent(share(carried)));
  }

  // The player counts letters over the whole pool, since the day's share of it is secret.
  const ends = (await dailies("hangman")).map(({ free, daily, opponent }) => {
    const known = ({ turns }) => turns.reduce((position, turn) => afterTurn(hangman, position, turn), free);
    return finish(hangman, daily, (position) => commonLetter()(known(position)), opponent);
  });
  const won = ends.filter((end) => statusOf(hangman, end) === "won").length;
  const worst = Math.max(...ends.map((end) => hangman.spent(end)));
  row(
    "Hangman: evil dailies in a year that the commonest-letter player wins",
    `${won}, with ${worst} misses at most`,
    "",
    "365",
    won === 365,
  );
}

export default async function strength() {
  heading("The adversary's strength");
  measureTiles();
  measureHangman();
  measureAgainstPar();
  await measureDailies();
}
