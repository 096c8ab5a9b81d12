import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/t";
import { TextForm } from "../ui/text-form";
import { useApp } from "./app";
import { Loaded } from "./load";

/** Holds back what depends on whether the player has a name, until that is known. */
export function PlayerKnown({ children }: { children: ComponentChildren }): VNode {
  const { state, reload } = useApp().player.today;
  return <Loaded from={{ ...state.value, reload }}>{() => children}</Loaded>;
}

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
      <TextForm
        label={label}
        action={t("Save")}
        autocomplete="nickname"
        initial={player.name.value ?? ""}
        onSubmit={save}
      />
      <p class="aside" role="status">
        {saved ? t("Saved. You are {name}.", { name: player.name.value ?? "" }) : ""}
      </p>
    </div>
  );
}
