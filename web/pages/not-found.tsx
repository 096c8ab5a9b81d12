import type { VNode } from "preact";
import { t } from "../text/t";
import { Trouble } from "../ui/trouble";

export const NotFound = (): VNode => (
  <Trouble title={t("Not found")} message={t("There is no page at this address. The link may be incomplete.")} />
);
