import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import { useState } from "preact/hooks";
import type { Member } from "../../../worker/api";
import { useApp } from "../../state/app";
import { Confirm, type Question } from "../../ui/confirm";
import { Loaded, useLoad } from "../../widgets/load";
import { NameForm } from "../../widgets/name-form";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { nameOf, TodayResults, WeekTable } from "./results";
import { ModeChoice, useQuery } from "../../widgets/query";

export default function Group(): VNode {
  const { api, clock } = useApp();
  const { route } = useLocation();
  const id = useRoute().params.id!;
  const { mode, modeQuery } = useQuery();
  const query = { ...modeQuery, today: clock.today.value };
  const loaded = useLoad(() => api.call((routes) => routes.groups[":id"].$get({ param: { id }, query })), [id, query]);
  const [question, setQuestion] = useState<Question>();
  const you = loaded.data?.members.find((member) => member.isYou);

  function askToRemove(member: Member): void {
    const remove = (): Promise<unknown> =>
      api.call((routes) => routes.groups[":id"].members[":member"].$delete({ param: { id, member: `${member.id}` } }));
    const handover = member.isOwner ? " The longest-standing member becomes the owner." : "";
    const isLast = loaded.data?.members.length === 1;
    setQuestion(
      member.isYou
        ? {
            title: "Leave the group",
            text: isLast
              ? "You are the last member, so the group will end."
              : `You will need an invitation to come back.${handover}`,
            action: "Leave",
            work: () => remove().then(() => route("/groups")),
          }
        : {
            title: "Remove a member",
            text: `${nameOf(member)} will be removed, and the invitation link will change.`,
            action: "Remove",
            work: () => remove().then(loaded.reload),
          },
    );
  }

  return (
    <Page title={loaded.data?.name ?? "Group"} evil={mode.evil}>
      <ModeChoice />
      <Loaded from={loaded}>
        {(group) => (
          <>
            {!you?.name && <NameForm label="Add your name, so that the group knows you" onSaved={loaded.reload} />}
            <h2>Today</h2>
            <TodayResults {...group} />
            <h2>The last seven days</h2>
            <WeekTable {...group} />
            <h2>Invite someone</h2>
            <ShareButton
              link
              label="Share the invitation"
              what="Invitation link"
              text={`${location.origin}/join#${group.invite}`}
            />
            <h2>Members</h2>
            <ul class="members">
              {group.members.map((member) => (
                <li key={member.id}>
                  <span>
                    <bdi>{nameOf(member)}</bdi> {member.isOwner && <small>owner</small>}
                  </span>
                  {(member.isYou || you?.isOwner) && (
                    <button
                      aria-label={member.isYou ? "Leave the group" : `Remove ${nameOf(member)}`}
                      onClick={() => askToRemove(member)}
                    >
                      {member.isYou ? "Leave" : "Remove"}
                    </button>
                  )}
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
      {question && <Confirm question={question} onClose={() => setQuestion(undefined)} />}
    </Page>
  );
}
