import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Misspelling } from "../../../worker/common/set-table";
import type { Api } from "../../app/api";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";
import { definitionOf } from "../../games";
import { t } from "../../text/t";
import type { SetWithTable } from "./live-table";
import "./misspellings.css";

/** They are counted from every game, so a larger table waits longer between counts. */
const WAIT_MS = { least: 10_000, aGame: 20 };

/** A list for each word, put together from pages. Only a game in which words are spelt has any. */
export async function fetchMisspellings(api: Api, { id, game }: SetWithTable): Promise<Misspelling[][]> {
  const lists: Misspelling[][] = [];
  for (let more = Boolean(definitionOf(game).typed); more;) {
    const query = { from: `${lists.length}` };
    const page = await api.call(({ sets }) => sets[":id"].misspellings.$get({ param: { id }, query }));
    lists.push(...page.misspellings);
    more = page.next !== null;
  }
  return lists;
}

/** Fetches them again only once the table has changed. */
export function useMisspellings(set: SetWithTable): Load<Misspelling[][]> {
  const { api } = useApp();
  const latest = useRef(set);
  latest.current = set;
  const held = useRef<{ table: string; lists: Misspelling[][] }>(undefined);

  async function follow(): Promise<Misspelling[][]> {
    const table = JSON.stringify([set.id, latest.current.players]);
    if (held.current?.table !== table) held.current = { table, lists: await fetchMisspellings(api, set) };
    return held.current.lists;
  }

  const wait = (): number => Math.max(WAIT_MS.least, WAIT_MS.aGame * latest.current.players.length * set.words.length);
  return useLoad(follow, [set.id], definitionOf(set.game).typed && wait);
}

export function Misspellings({ list = [] }: { list?: Misspelling[] }): VNode | null {
  if (list.length === 0) return null;
  return (
    <p class="misspellings">
      <span class="aside">{t("Misspelt as")}</span>{" "}
      {list.map(({ guess, count }) => (
        <span key={guess} class="misspelling">
          <bdi translate={false}>{guess}</bdi> <b>×{count}</b>{" "}
        </span>
      ))}
    </p>
  );
}
