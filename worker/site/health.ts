import { ping } from "../platform/installation-store";
import { readKv } from "../play/saves";
import type { Services } from "../platform/services";

/** Fails unless both KV and D1 answer. It only reads, so a monitor spends no write quota. */
export async function checkHealth(services: Services): Promise<void> {
  await Promise.all([readKv(services.kv, "health"), services.database().then(ping)]);
}
