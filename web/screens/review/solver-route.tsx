import type { VNode } from "preact";
import type { Game, SolverGame } from "../../../worker/api";
import { entryOf } from "../../games";
import type { ReviewPart } from "../../games/contract";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";

export function SolverRoute({ game, part, route }: { game: Game; part: ReviewPart; route: SolverGame }): VNode {
  const { Move } = part;
  const solved = { ...game, ...route };
  return (
    <section class="card whole">
      <hgroup>
        <h2>{t("A solver’s route")}</h2>
        <p>{entryOf(game.game).play.standing(solved)}</p>
      </hgroup>
      <table class="moves" style={{ "--columns": game.length }}>
        <thead>
          <tr>
            <th>{t("Guess")}</th>
            <th>{t("Left", { context: "possible answers" })}</th>
          </tr>
        </thead>
        <tbody>
          {route.remainingByTurn.slice(1).map((remaining, index) => (
            <tr key={index}>
              <th scope="row">
                <Move game={solved} index={index} />
              </th>
              <td>{formatNumber(remaining)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p class="aside">
        {t("The solver has your rules and knows the list of possible answers, but not which one it is.")}{" "}
        {game.evil && t("The word held still for it, which the adversary would not have allowed.")}
      </p>
    </section>
  );
}
