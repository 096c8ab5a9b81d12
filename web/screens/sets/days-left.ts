// How long a daily's words will last.
import { daysFrom } from "../../../worker/common/days";
import { t } from "../../text/t";

type Span = { firstDay?: string; lastDay?: string; closed: boolean };

const FEW_DAYS = 7;

/** Today's word counts. */
const daysLeft = ({ firstDay, lastDay }: { firstDay: string; lastDay: string }, today: string): number =>
  Math.max(0, daysFrom(firstDay > today ? firstDay : today, lastDay) + 1);

/** For an open daily that is about to run out, or has. */
export function shortageOf({ firstDay, lastDay, closed }: Span, today: string): string | undefined {
  if (!firstDay || !lastDay || closed) return undefined;
  const count = daysLeft({ firstDay, lastDay }, today);
  if (count >= FEW_DAYS) return undefined;
  return count === 0
    ? t("The words have run out.")
    : t("{count, plural, one {Only # day of words is} other {Only # days of words are}} left.", { count });
}
