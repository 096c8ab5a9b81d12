import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";
import { isDesktop } from "../table";
import { writtenAnswers } from "./answers";
import type { Curtain } from "./curtain";
import { Next } from "./next";
import { Result } from "./result";

type Props = { game: Game; standing: string; commitment: string | undefined; curtain: Curtain };

/** Takes a phone's keyboard's place, and opens the result once the board has had its moment. */
function Panel({ curtain, ...props }: Props): VNode {
  const { game } = props;
  const [open, setOpen] = useState(false);
  // Until the result has been seen, a stray tap where the keys were must not leave the game.
  const [isSeen, setSeen] = useState(curtain === "earlier");
  const opener = useRef<HTMLButtonElement>(null);

  function show(): void {
    // The dialog hands the focus back here when it closes.
    opener.current!.focus();
    setOpen(true);
    setSeen(true);
  }

  useEffect(() => {
    if (curtain === "due" && !isSeen) show();
  }, [curtain]);

  return (
    <div class={curtain === "earlier" ? "panel ending" : "panel ending late"}>
      <p>
        {t("{count, plural, one {The word was} other {The words were}}", { count: game.answers?.length ?? 0 })}{" "}
        <b lang={game.language} translate={false}>
          {writtenAnswers(game)}
        </b>
      </p>
      <div class="actions">
        <button ref={opener} class="primary" onClick={show}>
          {t("See result")}
        </button>
        {isSeen && !open && <Next game={game} />}
      </div>
      {open && (
        <Dialog label={t("Result")} onClose={() => setOpen(false)}>
          <Result {...props} takesFocus />
        </Dialog>
      )}
    </div>
  );
}

export default function Ending({ curtain, ...props }: Props): VNode {
  if (!isDesktop.value) return <Panel {...props} curtain={curtain} />;
  return (
    <section class={curtain === "due" ? "card ending arriving" : "card ending"} aria-label={t("Result")}>
      <Result {...props} takesFocus={curtain === "due"} />
    </section>
  );
}
