import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";

type Props = {
  /** The class under which the screen's own stylesheet keeps its rules. */
  class?: string;
  title: string;
  lead?: string;
  evil?: boolean;
  children: ComponentChildren;
};

export function Page({ class: scope = "", title, lead, evil, children }: Props): VNode {
  useTitle(title, evil);
  return (
    <div class={`page ${scope}`}>
      <hgroup>
        <h1>{title}</h1>
        {lead && <p>{lead}</p>}
      </hgroup>
      {children}
    </div>
  );
}

/** Names the screen, and dresses the whole page for evil mode or not. */
export function useTitle(title: string, evil = false): void {
  useLayoutEffect(() => {
    document.title = `${title} · ${SITE_NAME}`;
    document.documentElement.classList.toggle("evil", evil);
  }, [title, evil]);
}
