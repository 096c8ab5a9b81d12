import type { VNode } from "preact";
import type { Difficulty } from "../../../worker/api";
import { Rich } from "../../text/rich";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import type { SetUpProps } from "../contract";
import { LengthChoice, limitOf, LimitSlider } from "../shared/details";

const DIFFICULTY_NAMES: Record<Difficulty, string> = {
  easy: t("Easy", { context: "difficulty" }),
  normal: t("Normal", { context: "difficulty" }),
  hard: t("Hard", { context: "difficulty" }),
};

function Par(props: SetUpProps): VNode {
  const { offer, settings } = props;
  const dealt = offer.lengths.filter(({ length }) =>
    settings.length ? `${length}` === settings.length : offer.usualLengths.includes(length),
  );
  const par = Math.max(0, ...dealt.map((each) => each.par ?? 0));
  return (
    <p class="card" role="status">
      <Rich
        text={t("<b>Par {par}.</b> A player who always picks the commonest letter never misses more often than that.", {
          par,
        })}
      />{" "}
      {limitOf(props) > par
        ? t("This game can be won.")
        : t("Allow {limit, plural, one {# miss} other {# misses}} to be sure that it can be won.", { limit: par + 1 })}
    </p>
  );
}

export function SetUp(props: SetUpProps): VNode {
  const { offer, settings, change } = props;
  return (
    <>
      {offer.difficulties.length > 0 && (
        <Choice
          legend={t("Difficulty")}
          options={offer.difficulties.map((level) => [level === "normal" ? "" : level, DIFFICULTY_NAMES[level]])}
          value={settings.length ? "none" : settings.difficulty}
          onChange={(difficulty) => change({ difficulty, length: "" })}
        />
      )}
      <LengthChoice {...props} />
      <LimitSlider
        {...props}
        name={t("Misses")}
        describe={(limit) => t("{limit, plural, one {# miss} other {# misses}}", { limit })}
      />
      {offer.evil && <Par {...props} />}
    </>
  );
}
