import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { Dialog } from "../../ui/dialog";
import { Result } from "./result";
import { againPath } from "../links";

/** Long enough for the last row to turn and take its bow. */
const CURTAIN_MS = 1700;
const SHORT_CURTAIN_MS = 600;

type Props = { game: Game; commitment: string | undefined; justEnded: boolean };

/** Takes the keyboard's place, and opens the result once the board has had its moment. */
export default function Ending({ game, commitment, justEnded }: Props): VNode {
  const [open, setOpen] = useState(false);
  // Until the result has been seen, a stray tap where the keys were must not leave the game.
  const [mayLeave, setMayLeave] = useState(!justEnded);
  const opener = useRef<HTMLButtonElement>(null);
  const curtain = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  function show(): void {
    clearTimeout(curtain.current);
    // The dialog hands the focus back here when it closes.
    opener.current!.focus();
    setOpen(true);
    setMayLeave(true);
  }

  useEffect(() => {
    const nothingToWatch = matchMedia("(prefers-reduced-motion)").matches || (game.status === "lost" && game.left > 0);
    if (justEnded) curtain.current = setTimeout(show, nothingToWatch ? SHORT_CURTAIN_MS : CURTAIN_MS);
    return () => clearTimeout(curtain.current);
  }, []);

  return (
    <div class={justEnded ? "ending late" : "ending"}>
      <p>
        The word was <b translate={false}>{game.answer}</b>
      </p>
      <div class="actions">
        <button ref={opener} class="primary" onClick={show}>
          See result
        </button>
        {mayLeave && (
          <a class="button" href={againPath(game)}>
            Play again
          </a>
        )}
      </div>
      {open && (
        <Dialog label="Result" onClose={() => setOpen(false)}>
          <Result game={game} commitment={commitment} />
        </Dialog>
      )}
    </div>
  );
}
