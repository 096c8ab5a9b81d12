import type { VNode } from "preact";
import type { Game } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useDay } from "../../app/load";
import { LadderLink } from "../ladder/link";
import { ShareDay } from "../share-day";

/** What follows one of today's dailies. */
export function RestOfDay({ game: { game, language } }: { game: Game }): VNode {
  const day = useApp().clock.today.value;
  const { data } = useDay(day, language);
  return (
    <>
      <LadderLink game={game} language={language} today={data} />
      {data && <ShareDay results={data} day={day} language={language} />}
    </>
  );
}
