import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import type { Difficulty, Game, Strict } from "../../../worker/api";
import type { ApiError } from "../../app/api";
import { useApp } from "../../app/app";
import { languageIn } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { DEFAULT_MODE, modeOf } from "../../games/modes";
import { useModelOf } from "../../play/game-models";
import { freeGame, startGame } from "../../play/sources";
import { t } from "../../text/t";
import { Page } from "../../ui/page";

/** Starts a free game with the settings in the query. */
export default function NewGame(): VNode {
  const app = useApp();
  const modelOf = useModelOf();
  const { route } = useLocation();
  const { params, query } = useRoute();
  const mode = modeOf(params.mode) ?? DEFAULT_MODE;

  async function start(): Promise<Game> {
    const { length, limit, difficulty } = query;
    const request = {
      ...mode,
      language: languageIn(query),
      length: Number(length) || undefined,
      limit: Number(limit) || undefined,
      difficulty: difficulty as Difficulty,
      strict: query.strict as Strict,
    };
    if (app.player.name.value === undefined) await app.player.today.reload();
    if (!app.player.name.value || length || limit || difficulty) return startGame(app, request);
    // Unranked play needs no storage, so it can go on when ranked play cannot.
    return startGame(app, { ...request, ranked: true }).catch((error: ApiError) =>
      error.code === "offline" ? Promise.reject(error) : startGame(app, request),
    );
  }

  const started = useLoad(start, []);
  useEffect(() => {
    if (!started.data) return;
    const source = freeGame(app, mode, started.data.id);
    modelOf(source, started.data);
    route(source.path, true);
  }, [started.data]);

  return (
    <Page title={t("A new game")}>
      <Loaded from={started}>{() => null}</Loaded>
    </Page>
  );
}
