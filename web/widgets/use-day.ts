import type { LanguageCode, Today } from "../../worker/api";
import { useApp } from "../state/app";
import { useLoad, type Load } from "./load";

/** A day's scores and ladder games, fetched afresh: `player.today` dates from before the games played since. */
export function useDay(day: string, language: LanguageCode, inputs: unknown[] = []): Load<Today> {
  const { api } = useApp();
  return useLoad(
    () => api.call((routes) => routes.me.today.$get({ query: { day, language } })),
    [day, language, inputs],
  );
}
