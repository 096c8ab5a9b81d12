import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useApp } from "../models/app";
import { TextForm } from "./text-form";

export function NameForm({ label, onSaved }: { label: string; onSaved?(): void }): VNode {
  const { player } = useApp();
  const [saved, setSaved] = useState(false);
  async function save(name: string): Promise<void> {
    setSaved(false);
    await player.rename(name);
    setSaved(true);
    onSaved?.();
  }
  return (
    <div>
      <TextForm label={label} action="Save" autocomplete="nickname" initial={player.name.value ?? ""} onSubmit={save} />
      <p class="aside" role="status">
        {saved && `Saved. You are ${player.name.value} on every board.`}
      </p>
    </div>
  );
}
