import { capitals } from "../../common/alphabet";
import { msg, type Message } from "../../common/message";
import type { TurnReview } from "./review";

/** The least skill that is praised. */
export const STRONG = 80;

type Figures = Omit<TurnReview, "comment" | "note">;

function onWin({ before, skill, best }: Figures): Message {
  if (before === 1) return msg("Only one possible answer was left, and you found it.");
  if (skill === 100) return msg("You found it among {before, number} possible answers.", { before });
  return msg("You found it among {before, number} possible answers, though {best} was the sounder guess.", {
    before,
    best: capitals(best.guess),
  });
}

/** A turn's figures as a sentence. It claims nothing that they do not show. */
export function remark(figures: Figures, won: boolean): Message {
  if (won) return onWin(figures);
  const { guess, cost, risk, before, skill, luck } = figures;
  const best = capitals(figures.best.guess);
  const reply = luck === null || (luck > 25 && luck < 75) ? "usual" : luck >= 75 ? "lucky" : "unlucky";
  if (risk === 0) return msg("This could not miss, so it cost you nothing.");
  if (before === 1) return msg("Only one possible answer was left, so {best} would have served you better.", { best });
  if (guess === figures.best.guess)
    return msg(
      "You chose the best guess{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { reply },
    );
  if (cost < figures.best.cost) return msg("Your rare word beat {best}, the best of the familiar ones.", { best });
  if (skill === 100)
    return msg(
      "Just as good as {best}{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { best, reply },
    );
  if (skill >= STRONG)
    return msg(
      "A strong guess{reply, select, lucky {, and the reply was a lucky one} unlucky {, but the reply was an unlucky one} other {}}.",
      { reply },
    );
  return msg(
    "{best} would have served you better{reply, select, lucky {, but the reply was a lucky one} unlucky {, and the reply was an unlucky one} other {}}.",
    { best, reply },
  );
}
