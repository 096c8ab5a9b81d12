import type { ComponentChildren, VNode } from "preact";
import "./styles/text-face.css";
import { useTitle } from "./title";

type Props = {
  /** The class under which the screen's own stylesheet keeps its rules. */
  class?: string;
  title: string;
  lead?: string;
  evil?: boolean;
  /** On a desktop, takes the width of two columns. */
  wide?: boolean;
  children: ComponentChildren;
};

export function Page({ class: scope = "", title, lead, evil, wide, children }: Props): VNode {
  useTitle(title, evil);
  return (
    <div class={`page ${wide ? "wide" : ""} ${scope}`}>
      <hgroup>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </hgroup>
      {children}
    </div>
  );
}
