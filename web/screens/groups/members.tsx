import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import type { Member } from "../../../worker/api";
import type { ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { t } from "../../text/t";
import { Confirm, type Question } from "../../ui/confirm";

type Props = { id: string; members: Labelled[]; onRemoved(): void };

export function Members({ id, members, onRemoved }: Props): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  const [question, setQuestion] = useState<Question>();
  const youOwn = members.some(({ isYou, isOwner }) => isYou && isOwner);

  function askToRemove(member: Labelled): void {
    const send = (): Promise<unknown> =>
      api.call((routes) => routes.groups[":id"].members[":member"].$delete({ param: { id, member: `${member.id}` } }));
    // It is safe to repeat, and only the reply may have been lost.
    const remove = (): Promise<unknown> =>
      send().catch((error: ApiError) => (error.code === "offline" ? send() : Promise.reject(error)));
    const handover = member.isOwner ? ` ${t("The longest-standing member becomes the owner.")}` : "";
    setQuestion(
      member.isYou
        ? {
            title: t("Leave the group"),
            text:
              members.length === 1
                ? t("You are the last member, so the group will end.")
                : t("You will need an invitation to come back.") + handover,
            action: t("Leave"),
            work: () => remove().then(() => route("/groups")),
          }
        : {
            title: t("Remove a member"),
            text: t("{name} will be removed, and the invitation link will change.", { name: member.label }),
            action: t("Remove"),
            work: () => remove().then(onRemoved),
          },
    );
  }

  return (
    <>
      <h2>{t("Members")}</h2>
      <ul class="members">
        {members
          .toSorted((a, b) => a.id - b.id)
          .map((member) => (
            <li key={member.id}>
              <span>
                <bdi>{member.label}</bdi> {member.isOwner && <small>{t("owner")}</small>}
              </span>
              {(member.isYou || youOwn) && (
                <button
                  aria-label={member.isYou ? t("Leave the group") : t("Remove {name}", { name: member.label })}
                  onClick={() => askToRemove(member)}
                >
                  {member.isYou ? t("Leave") : t("Remove")}
                </button>
              )}
            </li>
          ))}
      </ul>
      {members.some(({ label }) => label.endsWith(")")) && (
        <p class="aside">{t("Members who share a name are numbered in the order in which they joined.")}</p>
      )}
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </>
  );
}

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
