import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useRef } from "preact/hooks";
import { GAME_NAMES } from "../../games";
import { detailsOf } from "../../games/details";
import { DEFAULT_MODE, modeOf, titleOf } from "../../games/modes";
import { t } from "../../text/t";
import { IS_FRAME } from "../../ui/framed";
import { Page } from "../../ui/page";
import "./how-to-play.css";

export default function Rules(): VNode {
  // preact-iso says whether a link led here, though its types leave that out.
  const { wasPush, back, query } = useLocation() as ReturnType<typeof useLocation> & { wasPush?: boolean };
  // A frame explains only its own game.
  const only = IS_FRAME ? modeOf(query.mode) : undefined;
  // A second tap must not go back a second page.
  const leaving = useRef(false);
  function goBack(): void {
    if (!leaving.current) back();
    leaving.current = true;
  }
  return (
    <Page
      class="how-to-play"
      wide
      title={t("How to play")}
      lead={t("The same puzzles for everyone, new at your midnight.")}
    >
      <div class="two-up">
        {(only ? [only.game] : GAME_NAMES).map(detailsOf).map(({ Rules: GameRules }, at) => (
          <GameRules key={at} />
        ))}
        {only?.evil !== false && (
          <section class="card evil">
            <h2>{t("Evil mode")}</h2>
            <p>
              {t(
                "No word has been chosen. The game keeps every word that fits your clues, and gives whichever true reply is worst for you. It never lies, so you win by leaving it one word to hide behind.",
              )}
            </p>
          </section>
        )}
      </div>
      <p class="aside">{t("A guess that is refused never costs a try. Hard mode is in Settings.")}</p>
      {wasPush ? (
        <button class="primary" onClick={goBack}>
          {t("Got it")}
        </button>
      ) : (
        <a class="button primary" href="/">
          {t("Play today's {game}", { game: titleOf(DEFAULT_MODE) })}
        </a>
      )}
    </Page>
  );
}
