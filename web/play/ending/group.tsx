import type { VNode } from "preact";
import type { Game, Group } from "../../../worker/api";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";
import { scoreText, slugOf } from "../../games/modes";
import { t } from "../../text/t";
import { IS_FRAME } from "../../ui/framed";

const MOST_LISTED = 5;

/** The first of the player's groups that plays this daily, with its week up to the daily's day. Null if none does. */
export function useGroupOf(game: Game): Load<Group | null> {
  const { api, player } = useApp();
  return useLoad(async () => {
    if (IS_FRAME || !game.day || game.set || !game.ranked) return null;
    const query = { game: game.game, evil: `${game.evil}`, today: game.day } as const;
    const { groups } = await api.call((routes) => routes.groups.$get());
    const group = groups.find(
      ({ language, dailies }) => language === game.language && dailies.map(slugOf).includes(slugOf(game)),
    );
    return group ? api.call((routes) => routes.groups[":id"].$get({ param: { id: group.id }, query })) : null;
  }, [game.id, player.name.value]);
}

/** The group's best results at this daily, and the player's own. */
export function GroupResults({ from: { data: group, error } }: { from: Load<Group | null> }): VNode | null {
  if (!group) return error ? <p class="reward aside">{t("Group results could not be fetched.")}</p> : null;
  const finished = group.members
    .flatMap(({ week, ...member }) => (week.at(-1) ? [{ ...member, ...week.at(-1)! }] : []))
    .toSorted((a, b) => Number(b.won) - Number(a.won) || (a.won ? a.score - b.score : 0));
  return (
    <div class="friends">
      <p>
        <b>
          <bdi>{group.name}</bdi>
        </b>{" "}
        <span class="aside">
          {t("{done, number} of {size, number} finished", { done: finished.length, size: group.members.length })}
        </span>
      </p>
      <ul>
        {finished
          .filter(({ isYou }, place) => isYou || place < MOST_LISTED)
          .map((member) => (
            <li key={member.id} class={member.isYou ? "yours" : undefined}>
              <bdi>
                {member.isYou ? t("You", { context: "in a list of players" }) : (member.name ?? t("Unnamed player"))}
              </bdi>{" "}
              <b>{scoreText(member)}</b>
            </li>
          ))}
      </ul>
    </div>
  );
}
