// A daily that somebody made, as the parts that it shares with the site's own dailies see it.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { OpenedSet } from "../../worker/api";

export type SetDaily = OpenedSet & { firstDay: string; lastDay: string };

export const isSetDaily = (set: OpenedSet): set is SetDaily => set.firstDay !== undefined;

export const SetDailyContext = createContext<SetDaily | undefined>(undefined);

/** Undefined on the site's own screens. */
export const useSetDaily = (): SetDaily | undefined => useContext(SetDailyContext);

/** `view` is a day or a tab. With none, it is today's puzzle. */
export const setDailyPath = ({ code }: { code: string }, view = ""): string => `/s/${code}${view && `/${view}`}`;

/** Whether a new game may be begun on a day, as far as the cover tells: it does not list days that had no word. */
export const isOpenOn = ({ closed, firstDay, lastDay }: SetDaily, day: string): boolean =>
  !closed && day >= firstDay && day <= lastDay;
