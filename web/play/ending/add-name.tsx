import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Game } from "../../../worker/api";
import { NameForm } from "../../app/name-form";
import { t } from "../../text/t";
import { Dialog } from "../../ui/dialog";

export function AddName({ game, onSaved }: { game: Game; onSaved(): void }): VNode {
  const [isOpen, setOpen] = useState(false);
  const hasSender = game.challenge && game.ranked;
  const label = hasSender
    ? t("Your name, for the sender")
    : game.ranked && game.status === "won"
      ? t("Your name, for the leaderboard")
      : t("Your name, for the games to come");
  return (
    <>
      <button class="further" onClick={() => setOpen(true)}>
        {hasSender ? t("Tell the sender your name") : t("Add your name")}
      </button>
      {isOpen && (
        <Dialog label={t("Add your name")} onClose={() => setOpen(false)}>
          <h2>{t("Your name")}</h2>
          <NameForm label={label} onSaved={onSaved} />
        </Dialog>
      )}
    </>
  );
}
