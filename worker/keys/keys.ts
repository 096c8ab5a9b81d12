/** One subkey for each purpose, all derived from the game's secret. */
export type Keys = {
  /** Names the secret without revealing it. */
  id: string;
  cookie: ArrayBuffer;
  frame: CryptoKey;
  state: CryptoKey;
  gameId: CryptoKey;
  salt: CryptoKey;
  recovery: CryptoKey;
  deal: CryptoKey;
  challenge: CryptoKey;
};

export const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

const hex = (bytes: ArrayBuffer): string =>
  Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** 128 random bits, as hex. */
export const randomId = (): string => hex(crypto.getRandomValues(new Uint8Array(16)).buffer);

export const isId = (text: string): boolean => /^[0-9a-f]{32}$/.test(text);

export async function deriveKeys(secret: string): Promise<Keys> {
  const root = await crypto.subtle.importKey("raw", utf8(secret), "HKDF", false, ["deriveBits", "deriveKey"]);
  const hkdf = (purpose: string): HkdfParams => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: utf8("mystery-word"),
    info: utf8(purpose),
  });
  const hmac = (purpose: string): Promise<CryptoKey> =>
    crypto.subtle.deriveKey(hkdf(purpose), root, { name: "HMAC", hash: "SHA-256", length: 256 }, false, [
      "sign",
      "verify",
    ]);
  const aes = (purpose: string, name: string): Promise<CryptoKey> =>
    crypto.subtle.deriveKey(hkdf(purpose), root, { name, length: 256 }, false, ["encrypt", "decrypt"]);
  return {
    id: hex(await crypto.subtle.deriveBits(hkdf("key id"), root, 48)),
    cookie: await crypto.subtle.deriveBits(hkdf("cookie"), root, 256),
    frame: await hmac("frame"),
    state: await hmac("state"),
    gameId: await hmac("game id"),
    salt: await hmac("salt"),
    recovery: await hmac("recovery"),
    deal: await aes("deal", "AES-CTR"),
    challenge: await aes("challenge", "AES-GCM"),
  };
}

/** 128 secret bits that depend only on the key and the label, as hex. */
export const derivedId = async (key: CryptoKey, label: string): Promise<string> =>
  hex((await crypto.subtle.sign("HMAC", key, utf8(label))).slice(0, 16));

/** Secret numbers that depend only on the key and the label. Seeing some tells nothing about the rest. */
export async function secretNumbers(keys: Keys, label: string, count: number): Promise<Uint32Array> {
  const counter = (await crypto.subtle.digest("SHA-256", utf8(label))).slice(0, 16);
  return new Uint32Array(
    await crypto.subtle.encrypt({ name: "AES-CTR", counter, length: 64 }, keys.deal, new Uint32Array(count)),
  );
}
