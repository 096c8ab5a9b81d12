import { decodeBase64Url, encodeBase64Url } from "hono/utils/encode";
import { utf8, type Keys } from "./keys";

const NONCE_BYTES = 12;
/** Text is padded to a multiple of this, so that its size says next to nothing. */
const BLOCK_BYTES = 96;

/** What sealed text is for. It opens for no other purpose. */
type Purpose = "set" | "schedule" | "entry";

const cipher = (purpose: Purpose, iv: BufferSource): AesGcmParams => ({
  name: "AES-GCM",
  iv,
  additionalData: utf8(purpose),
});

/** Text that a client may hold but not read. The same text and `context` always seal alike, and no others do. */
export async function seal(keys: Keys, purpose: Purpose, text: string, context = ""): Promise<string> {
  const nonce = new Uint8Array(
    await crypto.subtle.sign("HMAC", keys.salt, utf8(`seal:${purpose}:${context}:${text}`)),
  ).slice(0, NONCE_BYTES);
  const padded = text + " ".repeat(BLOCK_BYTES - 1 - ((utf8(text).length - 1) % BLOCK_BYTES));
  const sealed = await crypto.subtle.encrypt(cipher(purpose, nonce), keys.challenge, utf8(padded));
  return encodeBase64Url(new Uint8Array([...nonce, ...new Uint8Array(sealed)]).buffer);
}

export async function unseal(keys: Keys, purpose: Purpose, sealed: string): Promise<string> {
  const bytes = decodeBase64Url(sealed);
  const padded = await crypto.subtle.decrypt(
    cipher(purpose, bytes.slice(0, NONCE_BYTES)),
    keys.challenge,
    bytes.slice(NONCE_BYTES),
  );
  return new TextDecoder().decode(padded).trim();
}
