import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import { utf8, type Keys } from "../platform/keys";

const NONCE_BYTES = 12;
/** So that the size does not show which letters have accents. */
const PADDED_BYTES = 96;

const cipher = (iv: BufferSource): AesGcmParams => ({ name: "AES-GCM", iv, additionalData: utf8("set") });

/** A set's word as it travels in a game's record, so that no move has to look it up. */
export async function sealWord(keys: Keys, word: string): Promise<string> {
  const nonce = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  const sealed = await crypto.subtle.encrypt(
    cipher(nonce),
    keys.challenge,
    utf8(word.padEnd(PADDED_BYTES)).slice(0, PADDED_BYTES),
  );
  return encodeBase64Url(new Uint8Array([...nonce, ...new Uint8Array(sealed)]).buffer);
}

export async function unsealWord(keys: Keys, sealed: string): Promise<string> {
  const bytes = decodeBase64Url(sealed);
  const padded = await crypto.subtle.decrypt(
    cipher(bytes.slice(0, NONCE_BYTES)),
    keys.challenge,
    bytes.slice(NONCE_BYTES),
  );
  return new TextDecoder().decode(padded).trim();
}
