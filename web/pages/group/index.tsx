import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Member } from "../../../worker/api";
import { entryOf } from "../../games";
import { useLocation, useRoute } from "../../platform/router";
import { useApp } from "../../state/app";
import { t } from "../../text/t";
import { Confirm, type Question } from "../../ui/confirm";
import { WithCode } from "../../ui/on-demand";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { Loaded, useLoad } from "../../widgets/load";
import { ModeChoice } from "../../widgets/mode-choice";
import { NameForm } from "../../widgets/name-form";
import { useQuery } from "../../widgets/query";
import { nameOf, TodayResults, WeekTable } from "./results";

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
    const handover = member.isOwner ? ` ${t("The longest-standing member becomes the owner.")}` : "";
    const isLast = loaded.data?.members.length === 1;
    setQuestion(
      member.isYou
        ? {
            title: t("Leave the group"),
            text: isLast
              ? t("You are the last member, so the group will end.")
              : t("You will need an invitation to come back.") + handover,
            action: t("Leave"),
            work: () => remove().then(() => route("/groups")),
          }
        : {
            title: t("Remove a member"),
            text: t("{name} will be removed, and the invitation link will change.", { name: nameOf(member) }),
            action: t("Remove"),
            work: () => remove().then(loaded.reload),
          },
    );
  }

  return (
    <Page title={loaded.data?.name ?? t("Group")} evil={mode.evil}>
      <ModeChoice />
      <Loaded from={loaded}>
        {(group) => (
          <>
            {!you?.name && <NameForm label={t("Add your name, so that the group knows you")} onSaved={loaded.reload} />}
            <h2>{t("Today")}</h2>
            <WithCode from={entryOf(mode.game).details}>
              {(details) => <TodayResults members={group.members} details={details} />}
            </WithCode>
            <h2>{t("The last seven days")}</h2>
            <WeekTable {...group} />
            <h2>{t("Invite someone")}</h2>
            <ShareButton
              link
              label={t("Share the invitation")}
              what={t("Invitation link")}
              copied={t("Invitation link copied to the clipboard.")}
              text={`${location.origin}/join#${group.invite}`}
            />
            <h2>{t("Members")}</h2>
            <ul class="members">
              {group.members.map((member) => (
                <li key={member.id}>
                  <span>
                    <bdi>{nameOf(member)}</bdi> {member.isOwner && <small>{t("owner")}</small>}
                  </span>
                  {(member.isYou || you?.isOwner) && (
                    <button
                      aria-label={member.isYou ? t("Leave the group") : t("Remove {name}", { name: nameOf(member) })}
                      onClick={() => askToRemove(member)}
                    >
                      {member.isYou ? t("Leave") : t("Remove")}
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
