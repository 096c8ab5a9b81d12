// How the other screens show a game whose score is the tries used.
import type { VNode } from "preact";
import { t } from "../../text/t";
import type { ScoreWording, SetUpProps } from "../contract";
import { LimitSlider } from "./set-up";

export const SCORES_IN_TRIES: Omit<ScoreWording, "perfectWins"> = {
  heading: t("Tries"),
  order: t("Fewest tries first, then quickest."),
  yours: (score) => t("You scored {score, plural, one {# try} other {# tries}}.", { score }),
  average: t("Average tries in a win"),
  winsChart: t("Wins by tries"),
  winnersChart: {
    today: t("Today's winners, by tries"),
    day: t("That day's winners, by tries"),
    challenge: t("All winners, by tries"),
  },
};

export const TriesSlider = (props: SetUpProps): VNode => (
  <LimitSlider
    {...props}
    name={SCORES_IN_TRIES.heading}
    describe={(limit) => t("{limit, plural, one {# try} other {# tries}}", { limit })}
  />
);
