import type { VNode } from "preact";
import { TileRow } from "../boards/tiles";
import { useApp } from "../models/app";
import { Dialog } from "../ui/dialog";
import { TextForm } from "../ui/text-form";

export function Welcome({ tiles, onClose }: { tiles: boolean; onClose(): void }): VNode {
  const { settings, player } = useApp();
  function close(): void {
    settings.welcomed.value = true;
    setTimeout(onClose);
  }
  return (
    <Dialog label="Welcome" onClose={close}>
      <h2>Welcome</h2>
      {tiles ? (
        <>
          <p>Find the hidden word. Each guess earns clues:</p>
          <TileRow word="clue" marks={["correct", "present", "absent", "correct"]} state="turned" />
          <p class="aside">
            A square is in the right place, a circle belongs elsewhere, and a struck letter is not in the word.
          </p>
        </>
      ) : (
        <p>Find the hidden word, one letter at a time. Each miss pops a balloon.</p>
      )}
      <TextForm
        label="Your name, for the leaderboard"
        action="Play"
        autocomplete="nickname"
        onSubmit={(name) => (name.trim() ? player.rename(name) : Promise.resolve()).then(close)}
      />
      <div class="actions">
        <a class="button" href="/rules" onClick={close}>
          Read the rules
        </a>
        <button onClick={close}>Skip</button>
      </div>
    </Dialog>
  );
}
