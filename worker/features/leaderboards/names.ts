import type { KeyColumns } from "../../common/leaderboard-key";
import type { Services } from "../../services/services";
import { refOf } from "./refs";
import type { Listed } from "./store";

/** What the public is shown of a listed player. `ref` names the entry in a report. */
export type Shown = { name: string; isYou: boolean; ref: string };

export const publicNames = (services: Services, viewer: string, listed: (Listed & KeyColumns)[]): Promise<Shown[]> =>
  Promise.all(
    listed.map(async (entry) => ({
      name: entry.name,
      isYou: entry.player === viewer,
      ref: await refOf(services, entry),
    })),
  );
