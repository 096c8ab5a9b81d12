import { Failure } from "../../common/failure";
import type { KeyColumns } from "../../common/leaderboard-key";
import { msg } from "../../common/message";
import { seal, unseal } from "../../keys/sealed";
import type { Services } from "../../services/services";

/** A player's entry on a leaderboard or a ladder. */
export type Entry = KeyColumns & { player: string };

/** A way to point at an entry that shows nothing of its player's id, and is different on each board and day. */
export const refOf = ({ newestKeys }: Services, { player, board, day }: Entry): Promise<string> =>
  seal(newestKeys, "entry", JSON.stringify([player, board, day]));

export async function entryAt({ newestKeys }: Services, ref: string): Promise<Entry> {
  const text = await unseal(newestKeys, "entry", ref).catch(() => undefined);
  if (!text) throw new Failure("not_found", msg("That entry is no longer on the board. Reload the page."));
  const [player, board, day] = JSON.parse(text);
  return { player, board, day };
}

/** What the public is shown of a listed player. `ref` names the entry in a report. */
export type PublicName = { name: string; isYou: boolean; ref: string };

export const publicName = async (
  services: Services,
  viewer: string,
  entry: Entry & { name: string },
): Promise<PublicName> => ({
  name: entry.name,
  isYou: entry.player === viewer,
  ref: await refOf(services, entry),
});
