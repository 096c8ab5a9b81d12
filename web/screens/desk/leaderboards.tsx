import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { FIRST_DAY, monthOf } from "../../../worker/common/days";
import { writeKey } from "../../../worker/common/leaderboard-key";
import { useApp } from "../../app/app";
import { Loaded, useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { TextForm } from "../../ui/text-form";
import { ModeChoice } from "../shared/mode-choice";
import { LEADERBOARD_NAMES } from "../shared/naming";
import { LANGUAGE_OPTIONS } from "../shared/options";
import { useAsk } from "./asking";
import { barPlayer, closeSet, hideName, voidResult } from "./deeds";
import { Item, Items } from "./item";

type Kind = keyof typeof LEADERBOARD_NAMES;
type LeaderboardEntry = { ref: string; name: string; figure: string };

function Entries({ kind, day }: { kind: Kind; day: string }): VNode {
  const { api } = useApp();
  const { mode, language, modeQuery } = useQuery();
  const month = monthOf(day);
  const variant = { ...mode, language };
  const place = writeKey(kind === "ladder" ? { kind, variant, month } : { kind, variant, day });

  async function fetchEntries(): Promise<LeaderboardEntry[]> {
    if (kind === "ladder") {
      const { entries } = await api.call((routes) =>
        routes.ladder.$get({ query: { game: mode.game, language, month } }),
      );
      return entries.map((entry) => ({ ...entry, figure: `${t("Points")} ${formatNumber(entry.points)}` }));
    }
    const fetchLeaderboard = (perfect: "listed" | "apart") =>
      api.call((routes) => routes.leaderboard.$get({ query: { ...modeQuery, board: kind, day, perfect } }));
    // Players are shown a daily's top ten without its perfect wins, which may fill the plain one.
    const leaderboards = await Promise.all([
      fetchLeaderboard("listed"),
      ...(kind === "daily" ? [fetchLeaderboard("apart")] : []),
    ]);
    const entries = new Map(
      leaderboards.flatMap((leaderboard) => leaderboard.entries).map((entry) => [entry.ref, entry]),
    );
    return [...entries.values()].map((entry) => ({ ...entry, figure: t("Score {score}", { score: entry.score }) }));
  }

  const loaded = useLoad(fetchEntries, [place]);
  return (
    <Loaded from={loaded}>
      {(entries) => (
        <Items empty={t("No named player is on this board.")}>
          {entries.map(({ ref, name, figure }) => (
            <Item
              key={ref}
              title={<bdi>{name}</bdi>}
              notes={[figure]}
              deeds={[hideName(ref, name), barPlayer(ref, name), voidResult(ref, name, place)]}
              onChange={loaded.reload}
            />
          ))}
        </Items>
      )}
    </Loaded>
  );
}

function SetByCode(): VNode {
  const { api } = useApp();
  const ask = useAsk();
  async function find(typed: string): Promise<void> {
    const { code, title, firstDay } = await api.call((routes) => routes.sets.open.$post({ json: { code: typed } }));
    ask(closeSet(code, title, firstDay !== undefined), () => undefined);
  }
  return (
    <div class="card">
      <TextForm label={t("The code of a set to close")} action={t("Find")} onSubmit={find} />
    </div>
  );
}

/** For what nobody has reported. */
export function Leaderboards(): VNode {
  const today = useApp().clock.today.value;
  const { mode, language, change } = useQuery();
  const [wanted, setKind] = useState<Kind>("daily");
  const [day, setDay] = useState(today);
  // An evil game has no ladder.
  const kinds = (Object.keys(LEADERBOARD_NAMES) as Kind[]).filter((each) => each !== "ladder" || !mode.evil);
  const kind = kinds.includes(wanted) ? wanted : "daily";
  return (
    <>
      <h2>{t("Word set")}</h2>
      <SetByCode />
      <h2>{t("Leaderboard")}</h2>
      <ModeChoice noLanguage />
      <div class="modes">
        <Choice<Kind>
          legend={t("Board", { context: "leaderboard" })}
          hideLegend
          options={kinds.map((each) => [each, LEADERBOARD_NAMES[each]])}
          value={kind}
          onChange={setKind}
        />
      </div>
      <Choice
        legend={t("Language")}
        options={LANGUAGE_OPTIONS}
        value={language}
        onChange={(code) => change({ language: code })}
      />
      <label class="labelled">
        {t("Date")}
        <input
          type="date"
          required
          min={FIRST_DAY}
          defaultValue={day}
          onChange={({ currentTarget }) => currentTarget.validity.valid && setDay(currentTarget.value)}
        />
      </label>
      <Entries kind={kind} day={day} />
    </>
  );
}
