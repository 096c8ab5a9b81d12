import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useApp } from "../state/app";
import { challengePath, modeOf } from "../games/modes";
import { requestedGame } from "../play/sources";
import { Play } from "../play/play";
import { NotFound } from "./not-found";

export default function Challenge(): VNode {
  const app = useApp();
  const { mode: slug, challenge } = useRoute().params;
  const mode = modeOf(slug);
  if (!mode) return <NotFound />;
  const path = challengePath(slug!, challenge!);
  return <Play key={path} mode={mode} model={app.gameAt(requestedGame(app, path, { ...mode, challenge }))} />;
}
