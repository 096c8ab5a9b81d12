import type { VNode } from "preact";
import type { Game, Leaderboard, TurnReview, SolverGame } from "../../../worker/api";
import { useApp } from "../../app/app";
import type { Load } from "../../app/load";
import { playOf } from "../../games";
import { isWinningTurn, type ReviewPart } from "../../games/contract";
import { shareText } from "../../play/ending/share";
import { useAlphabet } from "../../text/alphabet";
import { formatNumber } from "../../text/numbers";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Dials } from "../../ui/charts";
import { ShareButton } from "../../ui/share-button";
import { amongOthers, summaryOf, type Summary } from "./summary";

type Props = { game: Game; part: ReviewPart; reviews: TurnReview[] };

const turnPath = (game: Game, index: number): string => `/review/${game.id}?turn=${index + 1}`;

function KeyTurn({ game, reviews, summary: { key, isSlip } }: Omit<Props, "part"> & { summary: Summary }): VNode {
  const { upper } = useAlphabet();
  const { before, after, best } = reviews[key]!;
  const [turn, guess] = [key + 1, upper(reviews[key]!.guess)];
  const text = isSlip
    ? t("<a>Turn {turn}</a> mattered most: {best} was a better choice than {guess}.", {
        turn,
        guess,
        best: upper(best.guess),
      })
    : isWinningTurn(game, key)
      ? t(
          "<a>Turn {turn}</a> mattered most: {guess} solved it, from {before, plural, one {# possible answer} other {# possible answers}}.",
          { turn, guess, before },
        )
      : t(
          "<a>Turn {turn}</a> mattered most: {guess} took the possible answers from {before, number} to {after, number}.",
          { turn, guess, before, after },
        );
  return (
    <p>
      <Rich text={text} href={turnPath(game, key)} />
    </p>
  );
}

function Others({ game, others: { data, error } }: { game: Game; others: Load<Leaderboard | null> }): VNode | null {
  if (data) return <p>{amongOthers(game, data)}</p>;
  return error ? <p class="aside">{t("The other players’ results could not be fetched.")}</p> : null;
}

function Turns({ game, part: { Move }, reviews, marked }: Props & { marked: number }): VNode {
  return (
    <table class="moves" style={{ "--columns": game.length }}>
      <thead>
        <tr>
          <th>{t("Guess")}</th>
          <th>{t("Left", { context: "possible answers" })}</th>
          <th>{t("Skill")}</th>
        </tr>
      </thead>
      <tbody>
        {reviews.map((review, index) => (
          <tr key={index} class={index === marked ? "pivot" : undefined}>
            <th scope="row">
              <a href={turnPath(game, index)}>
                <span class="unseen">{t("Turn {turn} of {count}", { turn: index + 1, count: reviews.length })}</span>
                <Move game={game} index={index} />
              </a>
            </th>
            <td>{isWinningTurn(game, index) ? <small>{t("Solved")}</small> : formatNumber(review.after)}</td>
            <td class="skill">{review.skill}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Share({ game, summary: { skill, luck } }: { game: Game; summary: Summary }): VNode {
  const squares = useApp().settings.squares.value;
  const line = luck === null ? t("Skill {skill}", { skill }) : t("Skill {skill} · Luck {luck}", { skill, luck });
  return (
    <ShareButton
      label={luck === null ? t("Share with skill") : t("Share with skill and luck")}
      what={t("Result")}
      copied={t("Result copied to the clipboard.")}
      text={shareText(game, squares, location.host, { extras: [line] })}
    />
  );
}

export function WholeGame({ others, ...props }: Props & { others: Load<Leaderboard | null> }): VNode {
  const { game, reviews } = props;
  const summary = summaryOf(reviews, game.status === "won");
  return (
    <>
      <section class="card whole">
        <Dials skill={summary.skill} luck={summary.luck} />
        <div class="verdict">
          <KeyTurn game={game} reviews={reviews} summary={summary} />
          <Others game={game} others={others} />
        </div>
        <Turns {...props} marked={summary.key} />
        <p class="aside">
          {t("Choose a turn for its detail.")} {t("Only possible answers are counted, not every word that fits.")}
        </p>
      </section>
      <Share game={game} summary={summary} />
    </>
  );
}

export function SolverTable({ game, part, route }: { game: Game; part: ReviewPart; route: SolverGame }): VNode {
  const { Move } = part;
  const solved = { ...game, ...route };
  return (
    <section class="card whole">
      <hgroup>
        <h2>{t("A solver’s route")}</h2>
        <p>{playOf(game.game).standing(solved)}</p>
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
              <td>{isWinningTurn(route, index) ? <small>{t("Solved")}</small> : formatNumber(remaining)}</td>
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
