import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso/router";
import { useEffect } from "preact/hooks";
import type { Difficulty, Game, Strict } from "../../worker/api";
import type { ApiError } from "../platform/api";
import { useApp } from "../state/app";
import { modeOf, MODES } from "../games/modes";
import { freeGame } from "../play/sources";
import { Loaded, useLoad } from "../widgets/load";
import { Page } from "../ui/page";

/** Starts a free game with the settings in the query. */
export default function NewGame(): VNode {
  const app = useApp();
  const { route } = useLocation();
  const { params, query } = useRoute();
  const mode = modeOf(params.mode) ?? MODES[0]!;

  async function start(): Promise<Game> {
    const { length, limit, difficulty } = query;
    const request = {
      ...mode,
      length: Number(length) || undefined,
      limit: Number(limit) || undefined,
      difficulty: difficulty as Difficulty,
      strict: query.strict as Strict,
    };
    if (app.player.name.value === undefined) await app.player.today.reload();
    if (!app.player.name.value || length || limit || difficulty) return app.start(request);
    // Unranked play needs no storage, so it can go on when ranked play cannot.
    return app
      .start({ ...request, ranked: true })
      .catch((error: ApiError) => (error.code === "offline" ? Promise.reject(error) : app.start(request)));
  }

  const started = useLoad(start, []);
  useEffect(() => {
    if (!started.data) return;
    const source = freeGame(app, mode, started.data.id);
    app.gameAt(source, started.data);
    route(source.path, true);
  }, [started.data]);

  return (
    <Page title="A new game">
      <Loaded from={started}>{() => null}</Loaded>
    </Page>
  );
}
