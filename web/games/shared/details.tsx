import type { VNode } from "preact";
import type { Mark, Difficulty } from "../../../worker/api";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { MARK_NAMES } from "../../ui/marks";
import type { SetUpProps, ScoreWording } from "../contract";

const MARK_OF: Record<string, Mark> = { G: "correct", Y: "present", "-": "absent" };

/** Rows of G, Y and - as small tiles without letters. */
export function MarkGrid({ grid }: { grid: string[] }): VNode {
  const rows = grid.map((row) => [...row].map((symbol) => MARK_OF[symbol]!));
  const spoken = rows.map((row) => row.map((mark) => MARK_NAMES[mark]).join(" ")).join("; ");
  return (
    <div class="grid" role="img" aria-label={spoken || t("No guesses")}>
      {rows.map((row, index) => (
        <div key={index}>
          {row.map((mark, at) => (
            <i key={at} data-mark={mark} />
          ))}
        </div>
      ))}
    </div>
  );
}

export const limitOf = ({ offer, settings }: SetUpProps): number => Number(settings.limit) || offer.defaultLimit;

/** `usual` is the one length that is dealt by default. Without it, "Any" is offered. */
export function LengthChoice({ offer, settings, change, usual }: SetUpProps & { usual?: number }): VNode {
  const dealt = offer.difficultyLengths[settings.difficulty as Difficulty] ?? offer.usualLengths;
  const [least = 0, most = 0] = [dealt[0], dealt.at(-1)];
  const hint =
    least === most
      ? t("“Any” deals a word of {least} letters.", { least })
      : t("“Any” deals a word of {least} to {most} letters.", { least, most });
  const lengths = offer.lengths.map(({ length }) => [length === usual ? "" : `${length}`, `${length}`] as const);
  return (
    <Choice
      legend={t("Letters")}
      hint={usual || settings.length ? undefined : hint}
      options={usual ? lengths : [["", t("Any", { context: "length" })], ...lengths]}
      value={settings.length}
      onChange={(length) => change({ length, difficulty: "" })}
    />
  );
}

export function LimitSlider(props: SetUpProps & { name: string; describe(limit: number): string }): VNode {
  const { offer, change, name, describe } = props;
  return (
    <label class="slider">
      <b>{describe(limitOf(props))}</b>
      <input
        type="range"
        aria-label={name}
        min={offer.limits[0]}
        max={offer.limits[1]}
        value={limitOf(props)}
        onInput={({ currentTarget: { value } }) => change({ limit: Number(value) === offer.defaultLimit ? "" : value })}
      />
    </label>
  );
}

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
