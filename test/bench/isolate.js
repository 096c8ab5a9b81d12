// What the Worker's isolate holds, as its inspector reports it.
import { once } from "node:events";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import WebSocket from "ws";
import { runtimeOptions } from "../../cli/runtime";
import { LANGUAGE_CODES } from "../../worker/words/languages";
import { createPlayer } from "../support/player";
import { ROOT } from "../support/server";
import { lexiconOf, wordsOf } from "../support/words";

/** A guess in every mode at every length, then a set's preview, which opens the whole pack. */
async function playEverything(player, language) {
  const wordOf = (length) => wordsOf(lexiconOf(language).current.list(length))[0];
  for (const { game, evil, lengths } of (await player.get(`/options?language=${language}`)).modes)
    for (const { length } of lengths) {
      const guess = game === "hangman" ? wordOf(length)[0] : wordOf(length);
      await player.guess(await player.start({ game, evil, language, length }), guess);
    }
  await player.ok("POST", "/sets/preview", { text: wordOf(5), language, game: "tiles" });
}

/** Megabytes of heap and buffers, garbage included, after each language in turn. */
export async function isolateMegabytes() {
  const options = runtimeOptions(join(ROOT, "dist"));
  const miniflare = new Miniflare({ ...options, ratelimits: undefined, inspectorPort: 0, unsafeInspectorProxy: true });
  try {
    const player = createPlayer({ url: (await miniflare.ready).origin });
    const inspector = new WebSocket(new URL(options.name, await miniflare.getInspectorURL()));
    await once(inspector, "open");
    const sizes = [];
    for (const [id, language] of LANGUAGE_CODES.entries()) {
      await playEverything(player, language);
      inspector.send(JSON.stringify({ id, method: "Runtime.getHeapUsage" }));
      const { result } = JSON.parse(await once(inspector, "message").then(([data]) => data));
      sizes.push((result.usedSize + result.backingStorageSize) / 1e6);
    }
    inspector.close();
    return sizes;
  } finally {
    await miniflare.dispose();
  }
}
