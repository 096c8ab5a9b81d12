// Miniflare 4.20260426 cannot pass flags to workerd's V8. Later versions can, but they need Node 22.
import { Runtime } from "miniflare";

// The configuration is one Cap'n Proto segment: a word with its size, a pointer to the root struct, and the data.
const WORD = 8;
/** `v8Flags` is the root struct's third pointer. */
const FLAGS_POINTER = 2;
const ELEMENTS = { bytes: 2, pointers: 6 };

function pointAtList(message: Buffer, from: number, to: number, elements: number, count: number): void {
  message.writeInt32LE((((to - from) / WORD - 1) << 2) | 1, from);
  message.writeUInt32LE((count << 3) | elements, from + 4);
}

/** Adds a list of pointers to the end, and after it the flags, each with a NUL and in a slot of one size. */
function withFlags(config: Buffer, flags: string[]): Buffer {
  const root = WORD * (2 + (config.readInt32LE(WORD) >> 2));
  const dataWords = config.readUInt16LE(WORD + 4);
  const slot = WORD * Math.max(...flags.map((flag) => flag.length));
  const [list, texts] = [config.length, config.length + WORD * flags.length];
  const message = Buffer.concat([config], texts + slot * flags.length);
  pointAtList(message, root + WORD * (dataWords + FLAGS_POINTER), list, ELEMENTS.pointers, flags.length);
  for (const [index, flag] of flags.entries()) {
    message.write(flag, texts + slot * index);
    pointAtList(message, list + WORD * index, texts + slot * index, ELEMENTS.bytes, flag.length + 1);
  }
  message.writeUInt32LE(message.length / WORD - 1, 4);
  return message;
}

/** Gives flags to the next workerd that Miniflare starts. */
export function setV8Flags(...flags: string[]): void {
  const { updateConfig } = Runtime.prototype;
  Runtime.prototype.updateConfig = function (config, ...rest) {
    Runtime.prototype.updateConfig = updateConfig;
    return updateConfig.call(this, withFlags(config, flags), ...rest);
  };
}
