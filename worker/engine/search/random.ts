/** Numbers in [0, 1) that depend only on a seed and a text. Not for secrets. */
export function seededRandom(seed: number, text = ""): () => number {
  let state = seed | 0;
  const next = (): number => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  };
  for (let index = 0; index < text.length; index++) state = next() ^ text.charCodeAt(index);
  return () => next() / 2 ** 32;
}

/** A Fisher–Yates shuffle in place, stopped once the first `count` items are settled. */
export function shuffle<List extends { length: number; [index: number]: unknown }>(
  items: List,
  random: () => number,
  count = items.length,
): List {
  for (let index = 0; index < count; index++) {
    const other = index + Math.floor(random() * (items.length - index));
    const item = items[index];
    items[index] = items[other];
    items[other] = item;
  }
  return items;
}
