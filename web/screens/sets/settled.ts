import { useEffect, useState } from "preact/hooks";

const PAUSE_MS = 400;

/** `value` as it was when it last stood still, so that typing does not send a request for every key. */
export function useSettled<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [JSON.stringify(value)]);
  return settled;
}
