import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import { Failure } from "../platform/failure";
import { RULES } from "../games";
import { GAME_NAMES, type GameName } from "../games/contract";
import { indexOf, LONGEST_WORD, TIER } from "../search/pool";
import { normalise } from "../games/progress";
import { utf8, type Keys } from "../platform/keys";
import type { Services } from "../platform/services";

const NONCE_BYTES = 12;
/** Every word is padded to one size, so that a link does not even show the length. 45 bytes have one spelling in base 64. */
const PADDED_BYTES = LONGEST_WORD + 1;
const TOKEN = /^[\w-]{60}$/;

const cipher = (game: GameName, iv: BufferSource): AesGcmParams => ({
  name: "AES-GCM",
  iv,
  additionalData: utf8(game),
});

function checkWord({ lexicon }: Services, game: GameName, word: string): void {
  const [least, most] = RULES[game].playableLengths;
  if (/[^a-z]/.test(word)) throw new Failure("not_letters", "Use one word, with only the letters A to Z.");
  if (word.length < least || word.length > most)
    throw new Failure("wrong_length", `Choose a word of ${least} to ${most} letters.`);
  const dictionary = lexicon.dictionary(word.length);
  const tier = dictionary.tiers[indexOf(dictionary, word)];
  if (tier === undefined) throw new Failure("not_a_word", `${word.toUpperCase()} is not in the word list.`);
  if (tier === TIER.offensive)
    throw new Failure("not_a_word", "That word may offend, so it cannot be a challenge. Choose another.");
}

/** `id` supplies the nonce, so it must differ for different words. */
export async function createChallenge(services: Services, game: GameName, typed: string, id: string): Promise<string> {
  const word = normalise(typed);
  checkWord(services, game, word);
  const nonce = new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(id))).slice(0, NONCE_BYTES);
  const sealed = await crypto.subtle.encrypt(
    cipher(game, nonce),
    services.keys.challenge,
    utf8(word.padEnd(PADDED_BYTES)),
  );
  return encodeBase64Url(new Uint8Array([...nonce, ...new Uint8Array(sealed)]).buffer);
}

export async function challengeWord(keys: Keys, game: GameName, challenge: string): Promise<string> {
  const bytes = TOKEN.test(challenge) ? decodeBase64Url(challenge) : new Uint8Array();
  try {
    const padded = await crypto.subtle.decrypt(
      cipher(game, bytes.slice(0, NONCE_BYTES)),
      keys.challenge,
      bytes.slice(NONCE_BYTES),
    );
    return new TextDecoder().decode(padded).trim();
  } catch {
    throw new Failure(
      "not_found",
      "This challenge link is incomplete, or was made for another game or site. Ask for it again.",
    );
  }
}

/** Fails unless this site made the challenge, for whichever game. */
export async function requireChallenge(keys: Keys, challenge: string): Promise<void> {
  await Promise.any(GAME_NAMES.map((game) => challengeWord(keys, game, challenge))).catch(
    ({ errors }: AggregateError) => Promise.reject(errors[0]),
  );
}
