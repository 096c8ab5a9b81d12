/**
 * A browser's translator swaps each text for a <font> of its own, and Preact goes on updating the text that was
 * taken out. This puts such a text back when it changes, and the translator then does it again.
 */
export function keepTranslationsFresh(root: Element): void {
  const standIns = new WeakMap<Node, Element>();
  const observer = new MutationObserver((changes) => {
    for (const { target, removedNodes, addedNodes, previousSibling, nextSibling } of changes) {
      standIns.get(target)?.replaceWith(target);
      standIns.delete(target);
      const text = removedNodes[0];
      const standIn = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === "FONT");
      if (!standIn || !(text instanceof Text)) continue;
      standIns.set(text, standIn as Element);
      observer.observe(text, { characterData: true });
    }
  });
  observer.observe(root, { childList: true, subtree: true });
}
