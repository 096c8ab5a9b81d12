import { addDays } from "../../common/days";
import { Failure } from "../../common/failure";
import { boardColumn } from "../../common/leaderboard-key";
import { MOST_GROUPS, MOST_MEMBERS } from "../../common/limits";
import { msg } from "../../common/message";
import { MODES, type Variant } from "../../engine/games/variant";
import type { Strict } from "../../engine/search/position";
import { isId, randomId } from "../../keys/keys";
import type { Services } from "../../services/services";
import { DEFAULT_LANGUAGE } from "../../words/languages";
import { isRetired, playerDeleted } from "../players/player";
import { programmeOf, standingsOf, type Programme, type Standings } from "./standings";
import * as store from "./store";

export type GroupSummary = { id: string; name: string; size: number; joined: boolean };

export type Member = {
  id: number;
  name: string | null;
  isYou: boolean;
  isOwner: boolean;
  /** One result for each of the group's `days`, or null. */
  week: ({ won: boolean; score: number; strict: Strict; grid: string[] } | null)[];
  wins: number;
  /** The sum of the winning scores. */
  total: number;
};

export type Group = GroupSummary & Programme & Standings & { invite: string; days: string[]; members: Member[] };

const summarise = ({ id, name, size, joined }: store.GroupRow): GroupSummary => ({
  id,
  name,
  size,
  joined: Boolean(joined),
});

/** Why a player was not added to a group that had room. */
const notAdmitted = async (services: Services, player: string): Promise<Failure> =>
  (await isRetired(services, player))
    ? playerDeleted()
    : new Failure(
        "too_many_groups",
        msg("You are in {most} groups, which is the most allowed. Leave one first.", { most: MOST_GROUPS }),
      );

const notAMember = (): Failure =>
  new Failure("not_found", msg("You are not in this group. Ask a member for an invitation link."));

export async function listGroups(services: Services, player = ""): Promise<(GroupSummary & Programme)[]> {
  const groups = await store.groupsOf(await services.database(), player);
  return groups.map((group) => Object.assign(summarise(group), programmeOf(group)));
}

/** Each once, in the usual order. */
function chosenDailies(asked: Programme["dailies"]): Programme["dailies"] {
  const dailies = MODES.filter((mode) => asked.some(({ game, evil }) => game === mode.game && evil === mode.evil));
  if (dailies.length === 0) throw new Failure("bad_request", msg("Choose at least one daily."));
  return dailies;
}

export async function createGroup(
  services: Services,
  player: string,
  { name, language = DEFAULT_LANGUAGE, dailies: asked }: { name: string } & Partial<Programme>,
  id: string,
): Promise<GroupSummary & { invite: string }> {
  const dailies = asked ? JSON.stringify(chosenDailies(asked)) : null;
  const made = { id, name, language, dailies, inviteCode: randomId() };
  const group = await store.insertGroup(await services.database(), made, player, services.now);
  if (!group) throw await notAdmitted(services, player);
  // The request is being repeated by a maker who has since left.
  if (!group.joined) throw notAMember();
  return { ...summarise(group), invite: `${group.id}.${group.inviteCode}` };
}

/** The group behind an invitation, after joining it if `join` is set. */
export async function openInvite(
  services: Services,
  invite: string,
  join: boolean,
  player = "",
): Promise<GroupSummary> {
  const [id = "", code = ""] = invite.split(".");
  if (!isId(id) || !isId(code))
    throw new Failure("not_found", msg("This invitation link is incomplete. Ask for it again."));
  const db = await services.database();
  const group = await (join ? store.insertMember(db, id, code, player, services.now) : store.findGroup(db, id, player));
  if (group?.joined) return summarise(group);
  if (group?.inviteCode !== code)
    throw new Failure("expired_link", msg("This invitation has expired. Ask a member for a new link."));
  if (group.size >= MOST_MEMBERS)
    throw new Failure("group_full", msg("This group is full: it has {most} members.", { most: MOST_MEMBERS }));
  if (join) throw await notAdmitted(services, player);
  return summarise(group);
}

async function requireMembership(
  services: Services,
  id: string,
  player: string,
): Promise<[store.GroupRow, store.MemberRow[]]> {
  const db = await services.database();
  const group = await store.findGroup(db, id, player);
  if (!group?.joined) throw notAMember();
  return [group, await store.membersOf(db, id)];
}

/** The month's standings, and the seven days up to `today` of one daily: most wins first, then the lowest total. */
export async function showGroup(
  services: Services,
  id: string,
  variant: Variant,
  today: string,
  player = "",
): Promise<Group> {
  const [group, rows] = await requireMembership(services, id, player);
  const programme = programmeOf(group);
  const days = Array.from({ length: 7 }, (_, index) => addDays(today, index - 6));
  const results = await store.resultsOfMembers(
    await services.database(),
    id,
    boardColumn("daily", { ...variant, language: variant.language ?? programme.language }),
    days[0]!,
    today,
  );
  const weeks = new Map(rows.map((row): [number, Member["week"]] => [row.id, days.map(() => null)]));
  for (const { member, day, won, score, strict, grid } of results) {
    // Someone may have joined since the members were read.
    const week = weeks.get(member);
    if (week) week[days.indexOf(day)] = { won: Boolean(won), score, strict, grid: grid.match(/.+/g) ?? [] };
  }
  const members = rows.map((row, index): Member => {
    const week = weeks.get(row.id)!;
    const wins = week.flatMap((result) => (result?.won ? [result] : []));
    return {
      id: row.id,
      name: row.name,
      isYou: row.player === player,
      isOwner: index === 0,
      week,
      wins: wins.length,
      total: wins.reduce((sum, result) => sum + result.score, 0),
    };
  });
  const ranked = members.toSorted((a, b) => b.wins - a.wins || a.total - b.total);
  const standings = await standingsOf(services, group, today);
  return {
    ...summarise(group),
    ...programme,
    ...standings,
    invite: `${id}.${group.inviteCode}`,
    days,
    members: ranked,
  };
}

export async function changeProgramme(
  services: Services,
  id: string,
  change: Partial<Programme>,
  player = "",
): Promise<Programme> {
  const [group, members] = await requireMembership(services, id, player);
  if (members[0]!.player !== player)
    throw new Failure("forbidden", msg("Only the group's owner can change what it plays."));
  const { language = programmeOf(group).language, dailies: asked = programmeOf(group).dailies } = change;
  const dailies = chosenDailies(asked);
  await store.updateProgramme(await services.database(), id, language, JSON.stringify(dailies), services.now);
  return { language, dailies };
}

/** A member leaves, or the owner removes one. Removal ends the old invitation, or they could walk back in. */
export async function removeMember(services: Services, id: string, memberId: number, player = ""): Promise<void> {
  if (!Number.isInteger(memberId)) throw new Failure("not_found", msg("That player is no longer in the group."));
  const db = await services.database();
  const members = await store.membersOf(db, id);
  const member = members.find((row) => row.id === memberId);
  // The request is being repeated, perhaps by the one who left.
  if (!member) return;
  if (!members.some((row) => row.player === player)) throw notAMember();
  const leaving = member.player === player;
  if (!leaving && members[0]!.player !== player)
    throw new Failure("forbidden", msg("Only the group's owner can remove a member."));
  await store.deleteMember(db, id, memberId, leaving ? null : randomId(), services.now);
}
