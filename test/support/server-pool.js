// Starting workerd costs more than most tests do, so a runtime serves one test after another, each from unused slots.
import { join } from "node:path";
import { startRuntime } from "./runtime";
import { openSite, ROOT, startServer } from "./server";

const SLOTS = 40;

/** Miniflare stops these when the process ends. */
const idle = [];

const needsOwnRuntime = ({ dist, data, pack, limited, isolates = 1 }) =>
  dist || data || pack || limited || isolates > 1;

/** A server that nothing has used, and what to call when it is finished with. */
export async function borrowServer(options = {}) {
  if (needsOwnRuntime(options)) {
    const server = await startServer(options);
    return { server, giveBack: server.stop };
  }
  const runtime = idle.pop() ?? (await startRuntime({ dist: join(ROOT, "dist"), slots: SLOTS }));
  const server = await openSite(runtime, options);
  async function giveBack() {
    if (runtime.freeSlots === 0) return runtime.stop();
    // Deferred work must end first, or its logs and its use of storage would count towards the next test's.
    await server.control({ holding: false, oneWriteASecond: false });
    idle.push(runtime);
  }
  return { server, giveBack };
}
