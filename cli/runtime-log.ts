import { once } from "node:events";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

export type RuntimeLog = {
  follow(stdout: Readable, stderr: Readable): void;
  /** Prints what was held, and every later line as it comes. */
  release(): void;
  /** What was held, once the runtime has ended. */
  whole(): Promise<string>;
};

/** Holds workerd's output back while it starts, so that a failure can be explained in place of its native trace. */
export function holdRuntimeLog(): RuntimeLog {
  const ends: Promise<unknown>[] = [];
  let held: { line: string; print(line: string): void }[] | undefined = [];

  function read(stream: Readable, print: (line: string) => void): void {
    const lines = createInterface(stream).on("line", (line) => {
      if (line.startsWith("stack: ")) return;
      if (held) held.push({ line, print });
      else print(line);
    });
    ends.push(once(lines, "close"));
  }

  return {
    follow(stdout, stderr) {
      read(stdout, console.log);
      read(stderr, console.error);
    },
    release() {
      for (const { line, print } of held ?? []) print(line);
      held = undefined;
    },
    async whole() {
      await Promise.all(ends);
      return (held ?? []).map(({ line }) => line).join("\n");
    },
  };
}
