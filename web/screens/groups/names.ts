import type { Member } from "../../../worker/api";
import { t } from "../../text/t";

/** `label` is the name to show, which no other member has. */
export type Labelled = Member & { label: string };

const nameOf = (member: Member): string => member.name ?? t("Unnamed player");

/** Namesakes are numbered in the order in which they joined. No name has brackets of its own. */
export function labelled(members: Member[]): Labelled[] {
  const byJoining = members.toSorted((a, b) => a.id - b.id);
  return members.map((member) => {
    const name = nameOf(member);
    const namesakes = byJoining.filter((other) => nameOf(other).toLowerCase() === name.toLowerCase());
    return { ...member, label: namesakes.length > 1 ? `${name} (${namesakes.indexOf(member) + 1})` : name };
  });
}
