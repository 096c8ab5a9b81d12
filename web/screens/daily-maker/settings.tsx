import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Calendar, CalendarChange } from "../../../worker/api";
import { t } from "../../text/t";
import { AccentField, FirstDayField, TextField, USUAL_ACCENT } from "./fields";
import { FormDialog } from "./form-dialog";
import type { Change } from "./requests";

type Props = { daily: Calendar; change: Change; onMoved(): void; onClose(): void };

export function Settings({ daily, change, onMoved, onClose }: Props): VNode {
  // Only what was touched is sent, so the rest keeps another device's changes.
  const [changes, setChanges] = useState<Pick<CalendarChange, "title" | "accent" | "firstDay">>({});
  const { title, accent = USUAL_ACCENT, firstDay } = { ...daily, ...changes };
  const hasBegun = daily.firstDay <= daily.lastFixedDay;

  async function save(): Promise<void> {
    await change({ ...changes, revision: daily.revision, ...(hasBegun && { firstDay: undefined }) });
    if (changes.firstDay) onMoved();
  }

  return (
    <FormDialog title={t("Settings")} save={save} onClose={onClose}>
      <TextField label={t("Title")} value={title} onChange={(typed) => setChanges({ ...changes, title: typed })} />
      <AccentField value={accent} onChange={(chosen) => setChanges({ ...changes, accent: chosen })} />
      {hasBegun ? (
        <p class="aside">{t("The first day has begun somewhere in the world, so it stays as it is.")}</p>
      ) : (
        <FirstDayField value={firstDay} onChange={(chosen) => setChanges({ ...changes, firstDay: chosen })} />
      )}
    </FormDialog>
  );
}
