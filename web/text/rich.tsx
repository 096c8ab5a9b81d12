import type { VNode } from "preact";

type Props = { text: string; href?: string };

/** A message with `<b>` or `<a>` in it, so that a translator can move those words. Never give it a player's text. */
export function Rich({ text, href }: Props): VNode {
  const parts = text.split(/(<[ab]>.*?)<\/[ab]>/).map((part) => {
    if (part.startsWith("<a>")) return <a href={href}>{part.slice(3)}</a>;
    return part.startsWith("<b>") ? <b>{part.slice(3)}</b> : part;
  });
  return <>{parts}</>;
}
