import type { VNode } from "preact";
import type { Room } from "../../../worker/api";
import { knownLanguage } from "../../../worker/words/languages";
import { definitionOf } from "../../games";
import { ALPHABETS } from "../../text/alphabet";
import { langOf } from "../../text/locale";
import { t } from "../../text/t";
import { Icon } from "../../ui/icon";
import { doneText } from "./wording";

const MOST_LISTED = 6;

/** The favourites so far, and the player's own. With `onBack`, each is a button. */
export function Votes({ room, onBack }: { room: Room; onBack?(guess: string): void }): VNode {
  const { votes, yourVote } = room.shared!;
  const upper = definitionOf(room.game).typed ? String : ALPHABETS[knownLanguage(room.language)].upper;
  const own = onBack && yourVote;
  return (
    <section class="ballot" aria-label={t("Votes")}>
      <p class="aside">
        {doneText(room)}
        {own && ` · ${t("Your vote: {guess}", { guess: upper(own) })}`}
      </p>
      {votes.length === 0 ? (
        <p class="no-votes">{onBack ? t("Make a guess to vote for it.") : t("No votes yet.")}</p>
      ) : (
        <ul>
          {votes
            .filter(({ guess }, place) => place < MOST_LISTED || guess === own)
            .map(({ guess, count }) => {
              const label = (
                <>
                  <b dir="auto" lang={langOf(room.language)} translate={false}>
                    {upper(guess)}
                  </b>{" "}
                  {guess === own && <Icon name="won" />}
                  <span>{count}</span>
                </>
              );
              return (
                <li key={guess} style={{ "--share": count / room.size }}>
                  {onBack ? (
                    <button
                      aria-pressed={guess === own}
                      aria-label={t("{guess}: {count, plural, one {# vote} other {# votes}}", {
                        guess: upper(guess),
                        count,
                      })}
                      onClick={() => onBack(guess)}
                    >
                      {label}
                    </button>
                  ) : (
                    <div>{label}</div>
                  )}
                </li>
              );
            })}
        </ul>
      )}
    </section>
  );
}
