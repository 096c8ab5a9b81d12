import { ping } from "../platform/installation-store";
import type { Services } from "../platform/services";
import { readKv } from "../play/saves";

/** Fails unless both KV and D1 answer. It only reads, so a monitor spends no write quota. */
export async function checkHealth(services: Services): Promise<void> {
  await Promise.all([readKv(services.kv, "health"), services.database().then(ping)]);
}
