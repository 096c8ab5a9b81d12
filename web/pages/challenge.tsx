import type { VNode } from "preact";
import { entryOf } from "../games";
import { challengePath, modeOf } from "../games/modes";
import { useRoute } from "../platform/router";
import { useOpenGame } from "../play/open-games";
import { Play } from "../play/play";
import { requestedGame } from "../play/sources";
import { useApp } from "../state/app";
import { NotFound } from "./not-found";

export default function Challenge(): VNode {
  const app = useApp();
  const openGame = useOpenGame();
  const { mode: slug, challenge } = useRoute().params;
  const mode = modeOf(slug);
  if (!mode || !entryOf(mode.game).challenges) return <NotFound />;
  const path = challengePath(slug!, challenge!);
  return <Play key={path} mode={mode} model={openGame(requestedGame(app, path, { ...mode, challenge }))} />;
}
