import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import { useApp } from "../../app/app";
import { movesMade } from "../../app/saves";
import { definitionOf } from "../../games";
import { modeOf } from "../../games/modes";
import { useModelOf } from "../../play/game-models";
import { LadderNote, mayClimb } from "../../play/ladder";
import { againPath } from "../../play/links";
import { Play } from "../../play/play";
import { freeGame } from "../../play/sources";
import { NotFound } from "../../ui/trouble";

export default function FreeGame(): VNode {
  const app = useApp();
  const modelOf = useModelOf();
  const { route } = useLocation();
  const { params, query } = useRoute();
  const mode = modeOf(params.mode);
  const model = mode && modelOf(freeGame(app, mode, params.id!));
  const game = model?.game.value;

  // A change to the usual strict mode applies until the first guess, which for a free game means dealing another.
  useEffect(() => {
    if (
      game &&
      definitionOf(game.game).strict &&
      !query.strict &&
      movesMade(game) === 0 &&
      game.strict !== app.settings.strict.value
    )
      route(againPath(game), true);
  }, [game?.id]);

  if (!mode || !model) return <NotFound />;
  return (
    <Play key={params.id} mode={mode} model={model}>
      {game && mayClimb(game) && <LadderNote game={game} />}
    </Play>
  );
}
