import type { ComponentChildren, VNode } from "preact";
import { useLocation } from "preact-iso";
import { useRef } from "preact/hooks";
import { useApp } from "../app/app";
import { LanguageButton } from "../app/language-choice";
import { t } from "../text/t";
import { Dialog } from "../ui/dialog";
import { TextForm } from "../ui/text-form";

export function Welcome({ children, onClose }: { children: ComponentChildren; onClose(): void }): VNode {
  const { settings, player } = useApp();
  function close(): void {
    settings.welcomed.value = true;
    setTimeout(onClose);
  }
  const { route } = useLocation();
  const wantsRules = useRef(false);
  async function enter(name: string): Promise<void> {
    const toRules = wantsRules.current;
    wantsRules.current = false;
    if (name.trim()) await player.rename(name);
    close();
    if (toRules) route("/rules");
  }
  /** By way of the form, so that a name in it is kept. */
  function readRules(event: MouseEvent): void {
    event.preventDefault();
    event.stopPropagation();
    wantsRules.current = true;
    (event.currentTarget as Element).closest("dialog")!.querySelector("form")!.requestSubmit();
  }
  return (
    <Dialog label={t("Welcome")} onClose={close}>
      <h2>{t("Welcome")}</h2>
      {children}
      <TextForm
        label={t("Your name, for the leaderboard")}
        action={t("Play")}
        autocomplete="nickname"
        onSubmit={enter}
      />
      <div class="actions">
        <a class="button" href="/rules" onClick={readRules}>
          {t("Read the rules")}
        </a>
        <button onClick={close}>{t("Skip")}</button>
      </div>
      <LanguageButton />
    </Dialog>
  );
}
