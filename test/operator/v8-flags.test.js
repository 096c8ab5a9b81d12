import { Miniflare } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { setV8Flags } from "../../cli/v8-flags";

async function typeOfGc() {
  const script = "export default { fetch: () => new Response(typeof gc) }";
  const miniflare = new Miniflare({ modules: true, script, cf: false });
  onTestFinished(() => miniflare.dispose());
  return (await miniflare.dispatchFetch("http://localhost/")).text();
}

test("flags reach the V8 of the next runtime, and of no other", async () => {
  setV8Flags("--gc-global", "--expose-gc");
  expect([await typeOfGc(), await typeOfGc()]).toEqual(["function", "undefined"]);
});
