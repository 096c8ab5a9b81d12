import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Group as GroupData } from "../../../worker/api";
import { useApp } from "../../app/app";
import { foreignName } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { NameForm } from "../../app/name-form";
import { useQuery } from "../../app/query";
import { detailsOf } from "../../games/details";
import { slugOf, titleOf } from "../../games/modes";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { ShareButton } from "../../ui/share-button";
import { ModeChoice } from "../shared/mode-choice";
import { Members, labelled } from "./members";
import { Month } from "./month";
import { Programme } from "./programme";
import { TodayResults, WeekTable } from "./results";
import "./groups.css";

const Invitation = ({ invite }: { invite: string }): VNode => (
  <section class="card">
    <h2>{t("Invite someone")}</h2>
    <ShareButton
      link
      label={t("Share the invitation")}
      what={t("Invitation link")}
      copied={t("Invitation link copied to the clipboard.")}
      text={`${location.origin}/join#${invite}`}
    />
  </section>
);

export default function Group(): VNode {
  const { api, clock } = useApp();
  const id = useRoute().params.id!;
  const { query: address, mode, modeQuery, change } = useQuery();
  // With no language, the reply is in the group's own.
  const query = { game: modeQuery.game, evil: modeQuery.evil, today: clock.today.value };
  const loaded = useLoad(() => api.call((routes) => routes.groups[":id"].$get({ param: { id }, query })), [id, query]);
  const [choosing, setChoosing] = useState(false);

  // What is the same for every game stays on screen while another game's week is fetched.
  const latest = useRef<GroupData | undefined>(undefined);
  if (loaded.data || loaded.error?.temporary === false || latest.current?.id !== id) latest.current = loaded.data;
  const group = latest.current;
  const members = labelled(group?.members ?? []);
  const you = members.find((member) => member.isYou);
  const language = group && foreignName(group.language);

  useEffect(() => {
    const played = group?.dailies.map(slugOf);
    if (played && !address.mode && !played.includes(slugOf(mode))) change({ mode: played[0]! });
  }, [group, address.mode]);

  const isAlone = members.length === 1;
  const hasOneDaily = group?.dailies.length === 1;
  return (
    <Page
      wide
      class="groups"
      title={group?.name ?? t("Group")}
      lead={language ? t("Words in {language}", { language }) : undefined}
      evil={mode.evil}
    >
      {group ? (
        <>
          {!you?.name && <NameForm label={t("Add your name, so that the group knows you")} onSaved={loaded.reload} />}
          {isAlone && <Invitation invite={group.invite} />}
          <div class="columns">
            <div class="stack">
              <Month group={group} members={members} />
            </div>
            <div class="stack">
              <h2>{t("Today's {game}", { game: titleOf(mode) })}</h2>
              {!hasOneDaily && <ModeChoice noLanguage />}
              <Loaded from={loaded}>
                {() => (
                  <TodayResults key={slugOf(mode) + query.today} members={members} details={detailsOf(mode.game)} />
                )}
              </Loaded>
              <details>
                <summary>{t("The last seven days")}</summary>
                <div class="stack">
                  {hasOneDaily && <ModeChoice noLanguage />}
                  {loaded.data && <WeekTable days={loaded.data.days} members={members} />}
                </div>
              </details>
            </div>
          </div>
          <div class="columns">
            <div class="stack">
              <Members id={id} members={members} onRemoved={loaded.reload} />
            </div>
            <div class="stack">
              {!isAlone && <Invitation invite={group.invite} />}
              {you?.isOwner && (
                <button onClick={() => setChoosing(true)}>{t("Choose the language and dailies")}</button>
              )}
            </div>
          </div>
          {choosing && <Programme group={group} onSaved={loaded.reload} onClose={() => setChoosing(false)} />}
        </>
      ) : (
        <Loaded from={loaded}>{() => null}</Loaded>
      )}
    </Page>
  );
}
