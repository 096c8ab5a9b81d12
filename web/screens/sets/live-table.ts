// The maker's table, put together from pages and then kept up from changes.
import { useMemo } from "preact/hooks";
import type { OwnSet, TablePage, TableRow } from "../../../worker/api";
import type { Api } from "../../app/api";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";

export type SetWithTable = OwnSet & { players: TableRow[] };

const BY_NAME = new Intl.Collator(undefined, { numeric: true });

/** Each call brings the table up to date. One that fails keeps the pages that it had. */
function followTable(api: Api, id: string): () => Promise<TablePage> {
  let held: { rows: Map<string, TableRow>; cursor?: string } = { rows: new Map() };
  return async () => {
    let { rows, cursor } = held;
    for (;;) {
      const query = { cursor };
      const page = await api.call((routes) => routes.sets[":id"].table.$get({ param: { id }, query }));
      rows = new Map([...rows, ...page.players.map((row) => [row.id, row] as const)]);
      const hasRemoved = !page.more && rows.size > page.count;
      ({ rows, cursor } = held = hasRemoved ? { rows: new Map(), cursor: undefined } : { rows, cursor: page.cursor });
      if (page.more || hasRemoved) continue;
      const players = [...rows.values()].toSorted(
        (a, b) => BY_NAME.compare(a.name ?? "", b.name ?? "") || (a.id < b.id ? -1 : 1),
      );
      return { ...page, players };
    }
  };
}

export function useLiveTable(id: string): Load<SetWithTable> {
  const { api } = useApp();
  const set = useLoad(() => api.call((routes) => routes.sets[":id"].$get({ param: { id } })), [id]);
  const follow = useMemo(() => followTable(api, id), [id]);
  const table = useLoad(follow, [id], ({ refreshSeconds }) => refreshSeconds * 1000);
  const [own, page] = [set.data, table.data];
  return {
    data: own &&
      page && { ...own, players: page.players, closed: page.closed, closedByOperator: page.closedByOperator },
    error: set.error ?? table.error,
    reload: async () => void (await Promise.all([set.reload(), table.reload()])),
  };
}
