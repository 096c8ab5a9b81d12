import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "./action";

type Props = {
  label: string;
  action: string;
  initial?: string;
  autocomplete?: string;
  secret?: boolean;
  onInput?(text: string): void;
  onSubmit(text: string): Promise<unknown>;
};

/** One field and its button. A refusal is shown beneath, and the text stays. */
export function TextForm({ label, action, initial, autocomplete = "off", secret, onInput, onSubmit }: Props): VNode {
  const id = useId();
  const { busy, error, run } = useAction();
  return (
    <form
      class="text-form"
      onSubmit={(event) => {
        event.preventDefault();
        run(() => onSubmit(event.currentTarget.querySelector("input")!.value));
      }}
    >
      <label for={id}>{label}</label>
      <input
        id={id}
        {...(secret ? { type: "password" } : { type: "text" })}
        defaultValue={initial}
        autocomplete={autocomplete}
        onInput={({ currentTarget }) => onInput?.(currentTarget.value)}
        aria-invalid={error !== ""}
        aria-describedby={`${id}-error`}
      />
      <button class="primary" aria-busy={busy}>
        {action}
      </button>
      <p id={`${id}-error`} class="error" role="alert">
        {error}
      </p>
    </form>
  );
}
