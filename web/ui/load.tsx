import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ApiError } from "../api";
import { Keyhole } from "./icon";

export type Load<Data> = { data?: Data; error?: ApiError; reload(): void };

/** Fetches something for a screen, and again when `inputs` change. A reply to older inputs is never shown. */
export function useLoad<Data>(fetch: () => Promise<Data>, inputs: unknown[]): Load<Data> {
  const key = JSON.stringify(inputs);
  const [attempt, setAttempt] = useState(0);
  const [state, setState] = useState<{ key?: string; data?: Data; error?: ApiError }>({});
  useEffect(() => {
    let wanted = true;
    fetch().then(
      (data) => wanted && setState({ key, data }),
      (error: ApiError) => wanted && setState({ key, error }),
    );
    return () => void (wanted = false);
  }, [key, attempt]);
  return { ...(state.key === key && state), reload: () => setAttempt(attempt + 1) };
}

export function Loaded<Data>({ from, children }: { from: Load<Data>; children(data: Data): ComponentChildren }): VNode {
  if (from.data !== undefined) return <>{children(from.data)}</>;
  if (!from.error) return <div class="loading" role="img" aria-label="Loading" />;
  return (
    <div class="trouble card">
      <Keyhole />
      <p role="alert">{from.error.message}</p>
      {from.error.passing ? (
        <button onClick={from.reload}>Try again</button>
      ) : (
        <a class="button" href="/">
          Play today's Tiles
        </a>
      )}
    </div>
  );
}
