import type { VNode } from "preact";
import { Trouble } from "../ui/trouble";

export const NotFound = (): VNode => (
  <Trouble title="Not found" message="There is no page at this address. The link may be incomplete." />
);
