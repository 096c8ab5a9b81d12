import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import { capitals, numbersOf } from "../../common/alphabet";
import { Failure } from "../../common/failure";
import { letterFault, played } from "../../common/folding";
import { msg } from "../../common/message";
import { GAME_NAMES, RULES, type GameName } from "../../engine/games";
import { labelsOf, type Variant } from "../../engine/games/variant";
import { indexOf, LONGEST_WORD, TIER } from "../../engine/search/pool";
import type { Lexicon } from "../../engine/words/lexicon";
import { utf8, type Keys } from "../../keys/keys";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE, LANGUAGE_CODES, LANGUAGES } from "../../words/languages";
import { insertSet } from "./store";
import { requireChosenWords, requirePlayableLength } from "./words";

const NONCE_BYTES = 12;
/** Every word is padded to one size, so that a link does not even show the length. 45 bytes have one spelling in base 64. */
const PADDED_BYTES = LONGEST_WORD + 1;
const TOKEN = /^[\w-]{60}$/;
/** A letter is sealed as its number plus this, and padding as a space. For English, that is ASCII. */
const FIRST_LETTER = 97;
const PADDING = 32;

const cipher = (variant: Variant, iv: BufferSource): AesGcmParams => ({
  name: "AES-GCM",
  iv,
  additionalData: utf8(labelsOf(variant).challenge),
});

function checkWord(lexicon: Lexicon, game: GameName, word: string): void {
  const fault = letterFault(lexicon.language, word);
  if (fault) throw new Failure("not_letters", fault);
  requirePlayableLength(game, word);
  const dictionary = lexicon.dictionary(word.length);
  const tier = dictionary.tiers[indexOf(dictionary, word)];
  if (tier === undefined)
    throw new Failure("not_a_word", msg("{word} is not in the word list.", { word: capitals(word) }));
  if (tier === TIER.offensive)
    throw new Failure("not_a_word", msg("That word may offend, so it cannot be a challenge. Choose another."));
}

/** `id` supplies the nonce, so it must differ for different words. */
export async function createChallenge(
  services: Services,
  maker: string,
  variant: Variant,
  typed: string,
  id: string,
): Promise<string> {
  const { game, language = DEFAULT_LANGUAGE } = variant;
  requireChosenWords(game);
  const lexicon = await services.lexicon(variant.language);
  const word = played(lexicon.language, typed);
  checkWord(lexicon, variant.game, word);
  const padded = new Uint8Array(PADDED_BYTES).fill(PADDING);
  padded.set(numbersOf(lexicon.language.alphabet, word).map((number) => FIRST_LETTER + number));
  const nonce = new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(id))).slice(0, NONCE_BYTES);
  const sealed = await crypto.subtle.encrypt(cipher(variant, nonce), services.newestKeys.challenge, padded);
  const challenge = encodeBase64Url(new Uint8Array([...nonce, ...new Uint8Array(sealed)]).buffer);

  const words = [{ word: lexicon.spell(word), hint: "" }];
  const set = { id, maker, isChallenge: true, title: "", game, language, anyGuess: false, words };
  await insertSet(await services.database(), set, [challenge], services.now);
  return challenge;
}

export async function challengeWord(keys: Keys, variant: Variant, challenge: string): Promise<string | undefined> {
  if (!TOKEN.test(challenge)) return undefined;
  const bytes = decodeBase64Url(challenge);
  const padded = await crypto.subtle
    .decrypt(cipher(variant, bytes.slice(0, NONCE_BYTES)), keys.challenge, bytes.slice(NONCE_BYTES))
    .catch(() => undefined);
  const { letters } = LANGUAGES[variant.language ?? DEFAULT_LANGUAGE].alphabet;
  return padded && Array.from(new Uint8Array(padded), (byte) => letters[byte - FIRST_LETTER] ?? "").join("");
}

/** A challenge's word, variant and key. Only its own unseal it, so the link need not name them. */
export async function openChallenge(
  services: Services,
  challenge: string,
  games = GAME_NAMES.filter((game) => RULES[game].challenges),
): Promise<Variant & { word: string; keyId: string }> {
  const variants = LANGUAGE_CODES.flatMap((language) => games.map((game) => ({ game, evil: false, language })));
  for (const keys of (await services.installation()).keyring) {
    for (const variant of variants) {
      const word = await challengeWord(keys, variant, challenge);
      if (word) return { ...variant, word, keyId: keys.id };
    }
  }
  throw new Failure(
    "not_found",
    msg("This challenge link is incomplete, or was made for another game or site. Ask for it again."),
  );
}
