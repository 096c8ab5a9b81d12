import { useEffect, useState } from "preact/hooks";

/**
 * The part of a link after "#", which browsers never send to a server. It stays in the address, which a chat app's
 * "Open in browser" passes on.
 */
export function useSecret(): string {
  const [secret, setSecret] = useState(location.hash.slice(1));
  useEffect(() => {
    const read = (): void => setSecret(location.hash.slice(1));
    addEventListener("hashchange", read);
    return () => removeEventListener("hashchange", read);
  }, []);
  return secret;
}
