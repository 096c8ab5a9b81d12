import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { useAsk, type Deed } from "./asking";

type Props = {
  title: ComponentChildren;
  notes?: (string | false)[];
  deeds: (Deed | false)[];
  onChange(): unknown;
  children?: ComponentChildren;
};

/** Something in one of the desk's lists, with what can be done about it. */
export function Item({ title, notes = [], deeds, onChange, children }: Props): VNode {
  const [ask, id] = [useAsk(), useId()];
  const offered = deeds.filter((deed) => deed !== false);
  return (
    <li class="card">
      <div>
        <b id={id}>{title}</b>
        {notes.filter(Boolean).map((note, at) => (
          <p key={at} class="aside">
            {note}
          </p>
        ))}
      </div>
      {children}
      {offered.length > 0 && (
        <div class="actions">
          {offered.map((deed) => (
            <button key={deed.action} aria-describedby={id} onClick={() => ask(deed, onChange)}>
              {deed.action}
            </button>
          ))}
        </div>
      )}
    </li>
  );
}

export const Items = ({ empty, children }: { empty: string; children: VNode[] }): VNode =>
  children.length > 0 ? <ul class="items">{children}</ul> : <p class="card empty">{empty}</p>;
