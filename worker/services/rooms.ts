// Calls to a room's Durable Object.
import { Failure } from "../common/failure";
import { pause, StorageError } from "../db/faults";
import type { Services } from "./services";

/** An error loses its class on the way out of an object, so a `Failure` travels as a value. */
export type Outcome<Value> = { value: Value } | { failure: Pick<Failure, "code" | "reason"> };

export type RoomStub<Methods> = Methods & { fetch: typeof fetch };

const RETRY_DELAYS_MS = [50, 250];

/** Every call is safe to repeat. An error may break a stub, so each attempt has a new one. */
export async function reachRoom<Methods, Reply>(
  { rooms }: Services,
  code: string,
  call: (room: RoomStub<Methods>) => Promise<Reply>,
): Promise<Reply> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await call(rooms.get(rooms.idFromName(code)) as unknown as RoomStub<Methods>);
    } catch (error) {
      const { retryable, overloaded } = error as { retryable?: boolean; overloaded?: boolean };
      const delay = RETRY_DELAYS_MS[attempt];
      if (delay === undefined || !retryable || overloaded) throw new StorageError("room", error);
      await pause(delay * (1 + Math.random()));
    }
  }
}

export function valueOf<Value>(outcome: Outcome<Value>): Value {
  if ("value" in outcome) return outcome.value;
  throw new Failure(outcome.failure.code, outcome.failure.reason);
}
