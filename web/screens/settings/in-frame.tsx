import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Colours, Playing } from ".";
import { useApp } from "../../app/app";
import { NameForm, PlayerKnown } from "../../app/name-form";
import { JUST_ERASED, startFrameAfresh } from "../../app/saves";
import { t } from "../../text/t";
import { Confirm, type Question } from "../../ui/confirm";
import { Page } from "../../ui/page";
import { loadForTab, storeForTab } from "../../ui/storage";

/** All that an embedded game's player can choose, and their way to be forgotten. */
export default function FrameSettings(): VNode {
  const { api } = useApp();
  const [isAsking, setAsking] = useState(false);
  const [wasErased] = useState(() => loadForTab(JUST_ERASED));
  useEffect(() => storeForTab(JUST_ERASED, ""), []);
  const erase: Question = {
    title: t("Delete everything"),
    text: t("Your name, results and streak in this embedded game will be deleted. This cannot be undone."),
    action: t("Delete"),
    work: () => api.call((routes) => routes.me.$delete()).then(startFrameAfresh),
  };
  return (
    <Page class="settings" wide title={t("Settings")}>
      {wasErased && (
        <p class="place" role="status">
          {t("Your data has been deleted.")}
        </p>
      )}
      <div class="two-up">
        <PlayerKnown>
          <div class="card">
            <NameForm label={t("Your name, for the leaderboard")} />
          </div>
        </PlayerKnown>
        <Colours />
        <Playing />
        <section class="card">
          <h2>{t("Your data")}</h2>
          <p>
            {t("Your games and streak here belong to this page, in this browser. They are apart from any on {site}.", {
              site: SITE_NAME,
            })}
          </p>
          <button onClick={() => setAsking(true)}>{t("Delete it all")}</button>
        </section>
        <div class="card onward">
          <a href="/home">{SITE_NAME}</a>
          <a href="/credits">{t("Credits")}</a>
        </div>
      </div>
      {isAsking && <Confirm question={erase} onClose={() => setAsking(false)} />}
    </Page>
  );
}
