import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GameName } from "../../worker/api";
import { useApp } from "../app/app";
import { LanguageButton } from "../app/language-choice";
import { playOf } from "../games";
import type { BoardPart } from "../games/contract";
import { t } from "../text/t";
import { Dialog } from "../ui/dialog";
import { noteRulesKnown } from "../ui/known-rules";
import { loadForTab, storeForTab } from "../ui/storage";
import { TextForm } from "../ui/text-form";

/** A change of language loads the page anew, so the name is kept as it is typed. */
const TYPED_NAME = "welcome-name";

/** A game's rules in brief, which its board then does not repeat. */
export function HowToPlay({ game, part }: { game: GameName; part: BoardPart }): VNode {
  useLayoutEffect(() => noteRulesKnown(game), [game]);
  return <part.Welcome />;
}

export function Welcome({ game, onClose }: { game: GameName; onClose(): void }): VNode {
  const { settings, player } = useApp();
  function close(): void {
    settings.welcomed.value = true;
    storeForTab(TYPED_NAME, "");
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
      <HowToPlay game={game} part={playOf(game)} />
      <TextForm
        label={t("Your name, for the leaderboard")}
        action={t("Play")}
        autocomplete="nickname"
        initial={loadForTab(TYPED_NAME)}
        onInput={(name) => storeForTab(TYPED_NAME, name)}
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
