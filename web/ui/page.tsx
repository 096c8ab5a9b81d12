import type { ComponentChildren, VNode } from "preact";
import "./styles/pages.css";
import { useTitle } from "./title";

type Props = { title: string; lead?: string; evil?: boolean; children: ComponentChildren };

export function Page({ title, lead, evil, children }: Props): VNode {
  useTitle(title, evil);
  return (
    <div class="page">
      <hgroup>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </hgroup>
      {children}
    </div>
  );
}
