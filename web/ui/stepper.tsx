import type { VNode } from "preact";

type Props = {
  title: string;
  labels: [previous: string, next: string];
  isFirst: boolean;
  isLast: boolean;
  onStep(by: 1 | -1): void;
};

/** A heading between two arrows. An arrow at its end is not `disabled`, which would drop the focus. */
export const Stepper = ({ title, labels, isFirst, isLast, onStep }: Props): VNode => (
  <div class="stepper">
    <button aria-label={labels[0]} aria-disabled={isFirst} onClick={() => isFirst || onStep(-1)} />
    <h2 aria-live="polite">{title}</h2>
    <button aria-label={labels[1]} aria-disabled={isLast} onClick={() => isLast || onStep(1)} />
  </div>
);
