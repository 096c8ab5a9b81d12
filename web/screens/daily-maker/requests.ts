import type { Calendar, CalendarChange } from "../../../worker/api";
import type { Api } from "../../app/api";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";

/** One month of a daily: without `month`, the nearest to today that it has. */
export function useCalendar(id: string, month?: string): Load<Calendar> {
  const { api, clock } = useApp();
  const query = { month, today: clock.today.value };
  return useLoad(() => api.call((routes) => routes.sets[":id"].calendar.$get({ param: { id }, query })), [id, query]);
}

export type Change = (change: CalendarChange) => Promise<unknown>;

/** A change that ends with the calendar as it stands, also where it was refused because the calendar had moved on. */
export const changerOf =
  (api: Api, id: string, reload: () => unknown): Change =>
  (json) =>
    api
      .call((routes) => routes.sets[":id"].calendar.$patch({ param: { id }, json }))
      .then(reload, async (error) => {
        if (error.code === "stale" || error.code === "live_day") await reload();
        throw error;
      });
