// What the Worker does about a service that fails: log it, wait, or carry on without it.

/** One line of JSON. Callers pass nothing that came from a request's body, cookie or address. */
export function log(event: string, details: Record<string, string | number | undefined> = {}): void {
  console.log(JSON.stringify({ event, ...details }));
}

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** KV, D1, a room or the assets did not do as asked. It is logged as it is made, since some callers carry on without storage. */
export class StorageError extends Error {
  constructor(service: "kv" | "d1" | "assets" | "room", cause: unknown) {
    super(String(cause));
    log("storage_failed", { service, cause: this.message });
  }
}

/** For `.catch`: carries on without storage, but lets any other error through. */
export function withoutStorage(error: unknown): undefined {
  if (error instanceof StorageError) return undefined;
  throw error;
}
