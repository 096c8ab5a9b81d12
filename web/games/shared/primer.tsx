import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { knowsRules, noteRulesKnown } from "../../ui/known-rules";
import type { BoardProps } from "../contract";

/** A game's rules in brief, until this browser has made a move in it or been given them elsewhere. */
export function Primer(props: BoardProps & { children: ComponentChildren }): VNode | null {
  const { game, waiting, draft, isWelcoming, children } = props;
  const hasMoved = Boolean(game?.turns.length);
  useEffect(() => {
    if (game && hasMoved) noteRulesKnown(game.game);
  }, [hasMoved]);
  const isUntouched = game?.status === "playing" && !hasMoved && waiting.length === 0 && !draft;
  return isUntouched && !isWelcoming && !knowsRules(game.game) ? <section class="primer">{children}</section> : null;
}
