import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { mayTakeFocus } from "../../ui/framed";
import { isOver } from "../model";

/** Long enough for the last row to turn and take its bow. */
const CURTAIN_MS = 1700;
const SHORT_CURTAIN_MS = 600;

/** A game that ends on screen has its `bow`, and then its result is `due`. One that was found finished ended `earlier`. */
export type Curtain = "bow" | "due" | "earlier";

/** Undefined until the game is over. */
export function useCurtain(game: Game | undefined): Curtain | undefined {
  const sawPlaying = useRef(false);
  sawPlaying.current ||= game?.status === "playing";
  const [bowed, setBowed] = useState<string>();
  const ended = isOver(game) ? game : undefined;

  useEffect(() => {
    if (!ended || !sawPlaying.current) return undefined;
    const nothingToWatch =
      matchMedia("(prefers-reduced-motion)").matches || (ended.status === "lost" && ended.left > 0);
    function fall(): void {
      // A result that is due takes the focus. Otherwise it waits to be asked for.
      sawPlaying.current = mayTakeFocus();
      setBowed(ended!.id);
    }
    const timer = setTimeout(fall, nothingToWatch ? SHORT_CURTAIN_MS : CURTAIN_MS);
    return () => clearTimeout(timer);
  }, [ended?.id]);

  if (!ended) return undefined;
  if (!sawPlaying.current) return "earlier";
  return bowed === ended.id ? "due" : "bow";
}
