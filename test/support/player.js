import { requestJson } from "./request";
import { LETTERS } from "./words";

// Inflected forms are valid guesses but never answers.
export const FILLERS = ["cares", "mints", "bulks", "jumps", "vexed", "whips", "frogs"];

/** Valid guesses that do not win: five-letter words for Tiles, missing letters for Hangman. */
export const wrongGuesses = (game, answer) =>
  game.game === "tiles" ? FILLERS : [...LETTERS].filter((letter) => !answer.includes(letter));

/** The guesses that win with a given score. */
export function winningLine(game, answer, score) {
  const wrong = wrongGuesses(game, answer);
  return game.game === "tiles"
    ? [...wrong.slice(0, score - 1), answer]
    : [...wrong.slice(0, score), ...new Set(answer)];
}

/** An API client with a cookie jar. */
export function createPlayer(server, cookie) {
  const player = {
    cookie,
    async send(method, path, body, { faults, headers } = {}) {
      const response = await requestJson(`${server.url}/api${path}`, {
        method,
        headers: {
          ...(body !== undefined && { "content-type": "application/json" }),
          ...(player.cookie && { cookie: player.cookie }),
          ...(faults && { "x-faults": JSON.stringify(faults) }),
          ...headers,
        },
        ...(body !== undefined && { body: typeof body === "string" ? body : JSON.stringify(body) }),
      });
      player.cookie = response.headers.get("set-cookie")?.split(";")[0] ?? player.cookie;
      const used = JSON.parse(response.headers.get("x-used"));
      return { ...response, code: response.body.error?.code, used };
    },
    /** The body of a request that must succeed. */
    async ok(...request) {
      const { status, body } = await player.send(...request);
      if (status !== 200) throw new Error(`${request[0]} ${request[1]}: ${status} ${JSON.stringify(body)}`);
      return body;
    },
    get: (path, options) => player.ok("GET", path, undefined, options),
    start: (settings, options) => player.ok("POST", "/games", settings, options),
    attempt: (game, guess, options) =>
      player.send("POST", `/games/${game.id}/guesses`, { state: game.state, guess }, options),
    guess: (game, guess, options) =>
      player.ok("POST", `/games/${game.id}/guesses`, { state: game.state, guess }, options),
    resign: (game, options) => player.ok("POST", `/games/${game.id}/resign`, { state: game.state }, options),
    async named(name) {
      await player.ok("PUT", "/me", { name });
      return player;
    },
    async play(start, guesses) {
      let game = start;
      for (const guess of guesses) game = await player.guess(game, guess);
      return game;
    },
    async win(settings, score = 1) {
      const game = await player.start(settings);
      return player.play(game, winningLine(game, await server.answerOf(game), score));
    },
    /** Starts a challenge with a word of the test's choice. */
    async facing(game, word, settings) {
      const { challenge } = await player.ok("POST", "/challenges", { game, word });
      return player.start({ game, challenge, ...settings });
    },
  };
  return player;
}
