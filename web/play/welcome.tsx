import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import { useRef } from "preact/hooks";
import { TileRow } from "../games/tiles/board";
import { useApp } from "../state/app";
import { Dialog } from "../ui/dialog";
import { TextForm } from "../ui/text-form";

export function Welcome({ tiles, onClose }: { tiles: boolean; onClose(): void }): VNode {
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
    <Dialog label="Welcome" onClose={close}>
      <h2>Welcome</h2>
      {tiles ? (
        <>
          <p>Find the hidden word. Each guess earns clues:</p>
          <TileRow word="clue" marks={["correct", "present", "absent", "correct"]} state="turned" />
          <p class="aside">
            A ticked letter is in the right place, one in a circle belongs elsewhere, and one with a cross is not in the
            word.
          </p>
        </>
      ) : (
        <p>Find the hidden word, one letter at a time. Each miss pops a balloon.</p>
      )}
      <TextForm label="Your name, for the leaderboard" action="Play" autocomplete="nickname" onSubmit={enter} />
      <div class="actions">
        <a class="button" href="/rules" onClick={readRules}>
          Read the rules
        </a>
        <button onClick={close}>Skip</button>
      </div>
    </Dialog>
  );
}
