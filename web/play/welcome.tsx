import type { VNode } from "preact";
import { TileRow } from "../boards/tiles";
import { useApp } from "../models/app";
import { Dialog } from "../ui/dialog";
import { TextForm } from "../ui/text-form";

export function Welcome(): VNode {
  const { settings, player } = useApp();
  const close = (): void => void (settings.welcomed.value = true);
  return (
    <Dialog label="Welcome" onClose={close}>
      <h2>Welcome</h2>
      <p>Four word puzzles a day. Two of them fight back.</p>
      <TileRow word="clue" marks={["correct", "present", "absent", "correct"]} state="turned" />
      <p class="aside">
        A square is in the right place, a circle belongs elsewhere, and a struck letter is not in the word.
      </p>
      <TextForm
        label="Your name, for the leaderboard"
        action="Play"
        autocomplete="nickname"
        onSubmit={(name) => player.rename(name).then(close)}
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
