import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Brought, Stats } from "../../../worker/api";
import { addDays } from "../../../worker/common/days";
import { useApp } from "../../app/app";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { titleOf } from "../../games/modes";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { useAction } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Confirm } from "../../ui/confirm";

type Props = { stats: Stats; onChanged(): unknown };

type FieldProps = { name: string; label: string; value?: number };

/** Text, since a number field drops "1,234" and "98%" without a word. */
const Field = ({ name, label, value }: FieldProps): VNode => (
  <label>
    <span>{label}</span>
    <input
      type="text"
      inputMode="decimal"
      autocomplete="off"
      name={name}
      defaultValue={value === undefined ? "" : `${value}`}
    />
  </label>
);

function BringForm({ stats: { brought, distribution }, onChanged, onClose }: Props & { onClose(): void }): VNode {
  const { api, clock } = useApp();
  const { mode, language } = useQuery();
  const { busy, error, run } = useAction();
  const heading = useId();
  const today = clock.today.value;
  const [lastDay, setLastDay] = useState(brought?.lastDay ?? today);
  const { scores, statsRows } = detailsOf(mode.game);
  const allScores = [...distribution.keys()];
  const dayNames: Record<string, string> = { [today]: t("Today"), [addDays(today, -1)]: t("Yesterday") };
  const days = [...new Set([brought?.lastDay ?? today, ...Object.keys(dayNames)])].toSorted();

  async function save(form: FormData): Promise<void> {
    const typed = (name: string): string => `${form.get(name) ?? ""}`;
    const json = {
      ...mode,
      language,
      played: typed("played"),
      won: typed("won"),
      winPercent: typed("winPercent"),
      streak: typed("streak"),
      bestStreak: typed("bestStreak"),
      distribution: allScores.map((score) => typed(`score-${score}`)),
      lastDay,
    };
    await api.callInTurn((routes) => routes.me.brought.$put({ json }));
    await onChanged();
    onClose();
  }

  return (
    <form
      class="card bring"
      aria-labelledby={heading}
      onSubmit={(event) => {
        event.preventDefault();
        run(() => save(new FormData(event.currentTarget)));
      }}
    >
      <hgroup>
        <h2 id={heading} tabIndex={-1}>
          {t("Bring your stats over")}
        </h2>
        <p>{t("Copy them from your other game. They join your {game} stats.", { game: titleOf(mode) })}</p>
      </hgroup>
      <div class="columns">
        <div class="stack">
          <div class="fields">
            <Field name="played" label={t("Games played")} value={brought?.played} />
            <Field name="winPercent" label={t("Win %")} />
            <Field name="won" label={t("Or games won")} value={brought?.won} />
            <Field name="streak" label={t("Current streak")} value={brought?.streak} />
            <Field name="bestStreak" label={t("Best streak")} value={brought?.bestStreak} />
          </div>
          <Choice
            legend={t("That streak runs to")}
            hint={t("Wins here add to it from the day after.")}
            options={days.map((day) => [day, dayNames[day] ?? formatDay(day)])}
            value={lastDay}
            onChange={setLastDay}
          />
        </div>
        <fieldset class="chart">
          <legend>{t("{chart} (optional)", { chart: scores.winsChart })}</legend>
          <div class="fields">
            {statsRows(allScores).map((score) => (
              <Field
                key={score}
                name={`score-${score}`}
                label={`${score}`}
                value={brought?.distribution[score] || undefined}
              />
            ))}
          </div>
        </fieldset>
      </div>
      <p class="error" role="alert">
        {error}
      </p>
      <div class="actions">
        <button type="button" onClick={onClose}>
          {t("Cancel")}
        </button>
        <button class="primary" aria-busy={busy}>
          {t("Save")}
        </button>
      </div>
    </form>
  );
}

const summaryOf = ({ played, won, streak, lastDay }: Brought): string =>
  t(
    "{played, plural, one {# game} other {# games}}, {won, plural, one {# win} other {# wins}} and a streak of {streak}, up to {day}. They count in your own stats, and on no board.",
    { played, won, streak, day: formatDay(lastDay) },
  );

/** The stats that came from another game: an invitation to bring them, their form, or what was brought. */
export function BroughtOver({ stats, onChanged }: Props): VNode {
  const { api } = useApp();
  const { modeQuery } = useQuery();
  const [step, setStep] = useState<"typing" | "removing">();
  const holder = useRef<HTMLDivElement>(null);
  const { brought } = stats;

  /** The button that was pressed goes away, so the focus moves to what takes its place. */
  function goTo(next?: "typing"): void {
    setStep(next);
    requestAnimationFrame(() => holder.current?.querySelector("h2")!.focus());
  }

  const removal = {
    title: t("Remove what you brought over"),
    text: t("The games that you played here all stay."),
    action: t("Remove"),
    work: () => api.call((routes) => routes.me.brought.$delete({ query: modeQuery })).then(onChanged),
  };

  return (
    <div ref={holder}>
      {step === "typing" ? (
        <BringForm stats={stats} onChanged={onChanged} onClose={() => goTo()} />
      ) : (
        <section class="card brought">
          <h2 tabIndex={-1}>{brought ? t("Brought over") : t("Have a streak in another game?")}</h2>
          <p>{brought ? summaryOf(brought) : t("Type in its stats, and your streak goes on growing here.")}</p>
          <div class="actions">
            <button onClick={() => goTo("typing")}>{brought ? t("Change") : t("Bring your stats over")}</button>
            {brought && <button onClick={() => setStep("removing")}>{t("Remove")}</button>}
          </div>
        </section>
      )}
      {step === "removing" && <Confirm question={removal} onClose={() => goTo()} />}
    </div>
  );
}
