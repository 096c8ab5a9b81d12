// Controls for a game's set-up form.
import type { VNode } from "preact";
import type { Difficulty } from "../../../worker/api";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import type { SetUpProps } from "../contract";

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
