import type { VNode } from "preact";
import type { SetResults } from "../../../worker/api";
import { challengePath } from "../../play/links";
import { t } from "../../text/t";
import { ShareButton } from "../../ui/share-button";
import { Attempts } from "./attempts";
import { labelled } from "./players";

export function ChallengeResults({ results }: { results: SetResults }): VNode {
  const { game, code } = results;
  const games = labelled(results).map(({ label, games: [attempt = null] }) => ({ heading: label, attempt }));
  return (
    <>
      {games.length === 0 ? (
        <p class="card empty">{t("Nobody has tried it yet. This page updates by itself.")}</p>
      ) : (
        <Attempts games={games} />
      )}
      <ShareButton
        link
        label={t("Share the challenge")}
        what={t("Challenge link")}
        copied={t("Challenge link copied to the clipboard.")}
        text={location.origin + challengePath(game, code)}
      />
      <a class="button" href={`/leaderboard?mode=${game}&challenge=${code}`}>
        {t("Challenge board")}
      </a>
    </>
  );
}
