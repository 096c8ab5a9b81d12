import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useApp } from "../models/app";
import { modeOf } from "../models/modes";
import { freeGame } from "../models/sources";
import { Play } from "../play/play";
import { NotFound } from "./not-found";

export default function FreeGame(): VNode {
  const app = useApp();
  const { params } = useRoute();
  const mode = modeOf(params.mode);
  return mode ? <Play key={params.id} mode={mode} model={app.gameAt(freeGame(app, mode, params.id!))} /> : <NotFound />;
}
