// Miniflare 4.20260426 cannot pass a flag to workerd's V8. Later versions can, but they need Node 22.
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

function withFlag(config: Buffer, flag: string): Buffer {
  const root = WORD * (2 + (config.readInt32LE(WORD) >> 2));
  const dataWords = config.readUInt16LE(WORD + 4);
  const [list, text, textBytes] = [config.length, config.length + WORD, flag.length + 1];
  const message = Buffer.concat([config], text + WORD * Math.ceil(textBytes / WORD));
  message.write(flag, text);
  pointAtList(message, root + WORD * (dataWords + FLAGS_POINTER), list, ELEMENTS.pointers, 1);
  pointAtList(message, list, text, ELEMENTS.bytes, textBytes);
  message.writeUInt32LE(message.length / WORD - 1, 4);
  return message;
}

/** Gives a flag to the next workerd that Miniflare starts. */
export function setV8Flag(flag: string): void {
  const { updateConfig } = Runtime.prototype;
  Runtime.prototype.updateConfig = function (config, ...rest) {
    Runtime.prototype.updateConfig = updateConfig;
    return updateConfig.call(this, withFlag(config, flag), ...rest);
  };
}
