import type { ComponentProps, VNode } from "preact";
import { useSetDaily } from "../../play/set-daily";
import { Page } from "../../ui/page";
import { useTitle } from "../../ui/title";
import { ReportDaily } from "../shared/report";

/** Any of a daily's screens but its game. */
export function DailyPage({ children, ...page }: ComponentProps<typeof Page>): VNode {
  const { code, title } = useSetDaily()!;
  useTitle(`${page.title} · ${title}`);
  return (
    <Page {...page}>
      {children}
      <ReportDaily code={code} />
    </Page>
  );
}
