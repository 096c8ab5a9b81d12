import { effect } from "@preact/signals-core";
import { Fragment, options, type Component, type ComponentChildren, type FunctionComponent } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

const following = (draw: FunctionComponent): FunctionComponent =>
  function Following(this: Component, props) {
    const stop = useRef<() => void>(undefined);
    useLayoutEffect(() => () => stop.current!(), []);
    stop.current?.();
    let drawn: [ComponentChildren] | undefined;
    // The first run draws, and so learns which signals are read. A second means that one of them has changed.
    stop.current = effect(() => {
      if (drawn) this.forceUpdate();
      else drawn = [draw.call(this, props)];
    });
    return drawn![0];
  };

/**
 * Draws any component again when a signal that it read changes. That is all that the page needs of @preact/signals,
 * which would add a kilobyte to the first load.
 */
export function followSignals(): void {
  const followers = new WeakMap<object, FunctionComponent>();
  options.vnode = (vnode) => {
    const draw = vnode.type as FunctionComponent | string;
    if (typeof draw !== "function" || draw === Fragment) return;
    const follower = (vnode.type = followers.get(draw) ?? following(draw));
    // Preact also passes its copies of a node through here.
    followers.set(draw, follower).set(follower, follower);
  };
}
