import type { VNode } from "preact";
import { useRoute } from "preact-iso";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { definitionOf } from "../../games";
import { modeOf } from "../../games/modes";
import { useModelOf } from "../../play/game-models";
import { challengePath } from "../../play/links";
import { Play } from "../../play/play";
import { requestedGame } from "../../play/sources";
import { t } from "../../text/t";
import "./challenge.css";
import { NotFound } from "../../ui/trouble";

/** Who will see this game. A challenge that its maker has deleted, or a very old one, has no sender. */
function Sender({ challenge }: { challenge: string }): VNode {
  const { api } = useApp();
  const { data } = useLoad(
    () => api.call((routes) => routes.challenges[":challenge"].$get({ param: { challenge } })),
    [challenge],
  );
  function sentence(): string {
    if (!data) return t("The sender may see your guesses.");
    if (!data.from) return "";
    if (data.from.isYou) return t("You made this, so your game is not ranked.");
    const { name } = data.from;
    return name ? t("From {name}, who will see your guesses.", { name }) : t("The sender will see your guesses.");
  }
  return <div class="challenge">{sentence()}</div>;
}

export default function Challenge(): VNode {
  const app = useApp();
  const modelOf = useModelOf();
  const { mode: slug, challenge } = useRoute().params;
  const mode = modeOf(slug);
  if (!mode || !definitionOf(mode.game).challenges) return <NotFound />;
  const path = challengePath(slug!, challenge!);
  return (
    <Play key={path} mode={mode} model={modelOf(requestedGame(app, path, { ...mode, challenge }))}>
      <Sender challenge={challenge!} />
    </Play>
  );
}
