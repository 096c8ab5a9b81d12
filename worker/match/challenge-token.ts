// A challenge's link carries its word, sealed, so it needs nothing stored.

import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import { numbersOf, type Alphabet } from "../common/alphabet";
import { labelsOf, type Variant } from "../engine/games/variant";
import { LONGEST_WORD } from "../engine/search/pool";
import { utf8, type Keys } from "../keys/keys";
import { DEFAULT_LANGUAGE, LANGUAGES } from "../words/languages";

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

const alphabetOf = ({ language = DEFAULT_LANGUAGE }: Variant): Alphabet => LANGUAGES[language].alphabet;

/** `id` supplies the nonce, so it must differ for different words. */
export async function sealChallenge(keys: Keys, variant: Variant, word: string, id: string): Promise<string> {
  const padded = new Uint8Array(PADDED_BYTES).fill(PADDING);
  padded.set(numbersOf(alphabetOf(variant), word).map((number) => FIRST_LETTER + number));
  const nonce = new Uint8Array(await crypto.subtle.digest("SHA-256", utf8(id))).slice(0, NONCE_BYTES);
  const sealed = await crypto.subtle.encrypt(cipher(variant, nonce), keys.challenge, padded);
  return encodeBase64Url(new Uint8Array([...nonce, ...new Uint8Array(sealed)]).buffer);
}

export async function challengeWord(keys: Keys, variant: Variant, challenge: string): Promise<string | undefined> {
  if (!TOKEN.test(challenge)) return undefined;
  const bytes = decodeBase64Url(challenge);
  const padded = await crypto.subtle
    .decrypt(cipher(variant, bytes.slice(0, NONCE_BYTES)), keys.challenge, bytes.slice(NONCE_BYTES))
    .catch(() => undefined);
  const { letters } = alphabetOf(variant);
  return padded && Array.from(new Uint8Array(padded), (byte) => letters[byte - FIRST_LETTER] ?? "").join("");
}
