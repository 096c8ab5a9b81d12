import type { FunctionComponent, VNode } from "preact";
import lazy from "preact-iso/lazy";
import { Trouble } from "./trouble";

const Unloaded = (): VNode => (
  <Trouble
    title="Not loaded"
    message="This part of the game could not be fetched. Check your connection."
    retry={() => location.reload()}
  />
);

/** A component whose code is fetched when it is first shown. */
export const onDemand = <Props,>(load: () => Promise<{ default: FunctionComponent<Props> }>) =>
  lazy<FunctionComponent<Props>>(() => load().catch(() => ({ default: Unloaded })));
