import type { VNode } from "preact";
import { StatusMark } from "../shared/word-status";
import { outcomeOf, type Attempt } from "./players";

/** Games with their guesses, each under its word or its player. */
export const Attempts = ({ games }: { games: { heading: string; attempt: Attempt }[] }): VNode => (
  <ul class="attempts">
    {games.map(({ heading, attempt }, at) => (
      <li key={at}>
        <StatusMark status={attempt?.status ?? "new"} />
        <div>
          <bdi translate={false}>{heading}</bdi> <span class="aside">{outcomeOf(attempt)}</span>
          <p translate={false}>{attempt?.guesses.join(", ")}</p>
        </div>
      </li>
    ))}
  </ul>
);
