import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";
import { againPath } from "../links";
import { writtenAnswers } from "./answers";
import { Result } from "./result";

/** Long enough for the last row to turn and take its bow. */
const CURTAIN_MS = 1700;
const SHORT_CURTAIN_MS = 600;

type Props = { game: Game; standing: string; commitment: string | undefined; justEnded: boolean };

/** Takes the keyboard's place, and opens the result once the board has had its moment. */
export default function Ending({ game, standing, commitment, justEnded }: Props): VNode {
  const { answers = [] } = game;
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
    <div class={justEnded ? "panel ending late" : "panel ending"}>
      <p>
        {t("{count, plural, one {The word was} other {The words were}}", { count: answers.length })}{" "}
        <b lang={game.language} translate={false}>
          {writtenAnswers(game)}
        </b>
      </p>
      <div class="actions">
        <button ref={opener} class="primary" onClick={show}>
          {t("See result")}
        </button>
        {mayLeave && (
          <a class="button" href={againPath(game)}>
            {t("Play again")}
          </a>
        )}
      </div>
      {open && (
        <Dialog label={t("Result")} onClose={() => setOpen(false)}>
          <Result game={game} standing={standing} commitment={commitment} />
        </Dialog>
      )}
    </div>
  );
}
