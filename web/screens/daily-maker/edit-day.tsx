import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Calendar, CalendarChange, CalendarDay } from "../../../worker/api";
import { addDays, daysFrom } from "../../../worker/common/days";
import { formatDay } from "../../text/locale";
import { t } from "../../text/t";
import { Confirm, type Question } from "../../ui/confirm";
import { isolated } from "../shared/naming";
import { DayField, TextField } from "./fields";
import { FormDialog } from "./form-dialog";
import type { Change } from "./requests";

type Props = { calendar: Calendar; entry: CalendarDay; change: Change; onClose(): void };

const FIELDS = ["day", "spelling", "hint", "line"] as const;

/** `entry` is the word as it was when this opened, and `calendar` may have been fetched again since. */
export function EditDay({ calendar, entry, change, onClose }: Props): VNode {
  const [typed, setTyped] = useState(entry);
  const [isRemoving, setRemoving] = useState(false);
  const [seen] = useState(calendar.revision);
  const { index } = entry;
  const current = calendar.days.find((other) => other.index === index);
  // A newer revision is only for a word that still stands as the maker saw it. Otherwise the Worker must refuse.
  const stands = FIELDS.every((field) => current?.[field] === entry[field]);
  const send = (changes: CalendarChange): Promise<unknown> =>
    change({ revision: stands ? calendar.revision : seen, index, ...changes }).catch((error) => {
      if (error.code !== "stale" || stands) throw error;
      throw new Error(t("This day has been changed in another tab or on another device. Close this to see it."));
    });
  const bind = (field: (typeof FIELDS)[number]): { value: string; onChange(value: string): void } => ({
    value: typed[field],
    onChange: (value) => setTyped({ ...typed, [field]: value }),
  });
  const isFixed = entry.day <= calendar.lastFixedDay;
  const firstFree = addDays(calendar.lastFixedDay, 1);

  const save = (): Promise<unknown> =>
    send({
      hint: typed.hint,
      line: typed.line,
      ...(!isFixed && typed.spelling !== entry.spelling && { word: typed.spelling }),
      // The days that are still to come have no gaps.
      ...(!isFixed && typed.day !== entry.day && { to: index + daysFrom(entry.day, typed.day) }),
    });

  const removal: Question = {
    title: t("Remove the word"),
    text: t("“{word}” will be removed, and each word after it will come a day earlier.", {
      word: isolated(entry.spelling),
    }),
    action: t("Remove"),
    work: () => send({ remove: true }).then(onClose),
  };

  return (
    <>
      <FormDialog
        title={formatDay(entry.day, { dateStyle: "long" })}
        save={save}
        onClose={onClose}
        other={
          !isFixed &&
          calendar.size > 1 && (
            <button type="button" onClick={() => setRemoving(true)}>
              {removal.title}
            </button>
          )
        }
      >
        {isFixed ? (
          <p>
            {t("This day has begun somewhere in the world, so its word stays “{word}”.", {
              word: isolated(entry.spelling),
            })}
          </p>
        ) : (
          <TextField label={t("Word")} {...bind("spelling")} />
        )}
        <TextField label={t("Hint")} {...bind("hint")} />
        <TextField label={t("Line at the end")} {...bind("line")} />
        {!isFixed && (
          <DayField
            label={t("Day")}
            min={firstFree > calendar.firstDay ? firstFree : calendar.firstDay}
            max={calendar.lastDay}
            note={t("If you move it, the words in between shift by a day.")}
            {...bind("day")}
          />
        )}
      </FormDialog>
      {isRemoving && <Confirm question={removal} onClose={() => setRemoving(false)} />}
    </>
  );
}
