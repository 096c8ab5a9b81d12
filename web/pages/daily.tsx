import type { VNode } from "preact";
import { useRoute } from "preact-iso/router";
import { useApp } from "../models/app";
import { modeOf, slugOf } from "../models/modes";
import { requestedGame } from "../models/sources";
import { Play } from "../play/play";
import { NotFound } from "./not-found";

export function Daily(): VNode {
  const app = useApp();
  const { params } = useRoute();
  const { playDay, today, catchUp } = app.clock;
  const mode = modeOf(params.mode);
  const day = params.day ?? playDay.value;
  if (!mode || !/^\d{4}-\d\d-\d\d$/.test(day)) return <NotFound />;

  const path = `/daily/${slugOf(mode)}/${day}`;
  return (
    <Play key={path} mode={mode} model={app.gameAt(requestedGame(app, path, { ...mode, day }))}>
      {!params.day && day !== today.value && (
        <button class="primary new-day" onClick={catchUp}>
          Play the new day's puzzle
        </button>
      )}
    </Play>
  );
}
