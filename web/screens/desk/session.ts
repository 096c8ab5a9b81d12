import { signal } from "@preact/signals";
import { createApi, type Api, type ApiError } from "../../app/api";
import { loadForTab, storeForTab } from "../../ui/storage";

const STORED_AS = "operator-key";

/** A header holds bytes, and the Worker reads them as UTF-8. */
const apiWith = (key: string): Api =>
  createApi({ Authorization: `Bearer ${String.fromCharCode(...new TextEncoder().encode(key))}` });

/** Empty while the desk is locked. */
export const operatorKey = signal(loadForTab(STORED_AS));

export function lock(): void {
  storeForTab(STORED_AS, "");
  operatorKey.value = "";
}

/** Fails with the Worker's reason, unless the key is right. */
export const tryKey = (key: string): Promise<unknown> => apiWith(key).call((routes) => routes.operator.key.$get());

export async function unlock(key: string): Promise<void> {
  await tryKey(key);
  storeForTab(STORED_AS, key);
  operatorKey.value = key;
}

/** A key that has stopped working is dropped at once, since each use would count as a wrong try. */
export const callDesk: Api["call"] = (request) =>
  apiWith(operatorKey.peek())
    .call(request)
    .catch((error: ApiError) => {
      if (error.code === "unauthorized" || error.code === "desk_closed") lock();
      throw error;
    });
