import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer } from "node:net";
import { vi } from "vitest";
import { findWebKit } from "../support/find-browser";
import { scratchFolder } from "../support/server";

/** WebDriver's codes for the keys that have no character. */
const KEYS = { Enter: "\uE007", Control: "\uE009" };

async function freePort() {
  const holder = createServer();
  await once(holder.listen(0, "127.0.0.1"), "listening");
  const { port } = holder.address();
  await once(holder.close(), "close");
  return port;
}

/** WebKitGTK's WebDriver server, on a display and in a home folder of its own. */
async function startDriver() {
  const [port, home] = [await freePort(), scratchFolder()];
  const { xvfbRun, driver } = findWebKit();
  const child = spawn(xvfbRun, ["-a", "-s", "-screen 0 1280x900x24", driver, "--host=127.0.0.1", `--port=${port}`], {
    // Without a graphics card, compositing only costs time.
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
    // xvfb-run passes no signal on, so its whole process group is stopped.
    detached: true,
  });
  const ended = once(child, "exit");
  return {
    async call(method, path, body) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`WebKit, ${path}: ${value.error}. ${value.message}`);
      return value;
    },
    async stop() {
      if (child.exitCode === null) process.kill(-child.pid);
      await ended;
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}

async function openSession({ call }, proxyPort) {
  await vi.waitFor(() => call("GET", "/status"), { timeout: 60_000 });
  const address = `127.0.0.1:${proxyPort}`;
  const proxy = { proxyType: "manual", httpProxy: address, sslProxy: address };
  const { sessionId } = await call("POST", "/session", { capabilities: { alwaysMatch: { proxy } } });
  return `/session/${sessionId}`;
}

/** WebKitGTK behind a proxy, with the few actions that the tests need. */
export async function launchWebKit(proxyPort) {
  const driver = await startDriver();
  const session = await openSession(driver, proxyPort).catch(async (error) => {
    await driver.stop();
    throw error;
  });
  const post = (path, body = {}) => driver.call("POST", session + path, body);
  function press(...chord) {
    const values = chord.map((key) => KEYS[key] ?? key);
    const actions = [
      ...values.map((value) => ({ type: "keyDown", value })),
      ...values.toReversed().map((value) => ({ type: "keyUp", value })),
    ];
    return post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }
  return {
    goto: (url) => post("/url", { url }),
    enterFrame: () => post("/frame", { id: 0 }),
    evaluate: (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args }),
    async click(selector) {
      const [element] = Object.values(await post("/element", { using: "css selector", value: selector }));
      await post(`/element/${element}/click`);
    },
    press,
    paste: () => press("Control", "v"),
    close: () => driver.call("DELETE", session).finally(driver.stop),
  };
}
