import type { VNode } from "preact";
import type { Game, TurnReview } from "../../../worker/api";
import { countOf } from "../contract";
import { TileRow } from "../tiles/board";
import { Lens } from "./lens";

const rounded = (value: number): string => value.toLocaleString("en", { maximumFractionDigits: value < 100 ? 1 : 0 });

function Played({ game, index }: { game: Game; index: number }): VNode {
  if (game.game === "tiles")
    return <TileRow word={game.turns[index]!.guess} marks={game.turns[index]!.marks} state="turned" />;
  const { guess, positions } = game.turns[index]!;
  const known = game.turns.slice(0, index + 1).map((turn) => turn.guess);
  return (
    <div class="letter-turn">
      <TileRow word={guess} marks={[positions.length > 0 ? "correct" : "absent"]} state="turned" />
      <p translate={false}>{game.answer!.replace(/./g, (letter) => (known.includes(letter) ? letter : "·"))}</p>
    </div>
  );
}

function Dial({ name, value }: { name: string; value: number }): VNode {
  return (
    <div style={{ "--share": value / 100 }}>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

export function Turn({ game, index, review }: { game: Game; index: number; review: TurnReview }): VNode {
  const { before, after, wordsBefore, wordsAfter, best, skill, luck, comment } = review;
  const hangman = game.game === "hangman";
  return (
    <section class="card turn" style={{ "--columns": hangman ? 5 : game.length }}>
      <Played game={game} index={index} />
      <div class="field">
        <Lens before={before} after={after} />
        <p>
          <b>{after.toLocaleString("en")}</b> left of {countOf(before, ["word", "words"])}
        </p>
      </div>
      {wordsAfter && (
        <ul class="words" translate={false} aria-label="The words that fitted">
          {(wordsBefore ?? wordsAfter).map((word) => (
            <li key={word}>{wordsAfter.includes(word) ? word : <del>{word}</del>}</li>
          ))}
        </ul>
      )}
      <p class="comment">{comment}</p>
      <dl class="dials">
        <Dial name="Skill" value={skill} />
        {luck !== null && review.worst < before && <Dial name="Luck" value={luck} />}
      </dl>
      <table class="compare">
        <thead>
          <tr>
            <th>Guess</th>
            <th>Leaves on average</th>
            {game.evil && <th>At worst</th>}
            {hangman && !game.evil && <th>Chance of a miss</th>}
          </tr>
        </thead>
        <tbody>
          {Object.entries({ Yours: review, Best: best }).map(([whose, { guess, expected, worst, risk }]) => (
            <tr key={whose}>
              <th scope="row">
                <small>{whose}</small> <b translate={false}>{guess}</b>
              </th>
              <td>{rounded(expected)}</td>
              {game.evil && <td>{rounded(worst)}</td>}
              {hangman && !game.evil && <td>{Math.round(100 * risk)}%</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
