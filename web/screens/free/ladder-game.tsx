import type { VNode } from "preact";
import { useLocation, useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import type { Game, Mode } from "../../../worker/api";
import { useApp } from "../../app/app";
import { languageIn } from "../../app/language";
import { Loaded, useLoad } from "../../app/load";
import { NameForm } from "../../app/name-form";
import { saveOfGame } from "../../app/saves";
import { modeOf, slugOf } from "../../games/modes";
import { useModelOf } from "../../play/game-models";
import { LADDER_RULE } from "../../play/ladder";
import { freeGame, startGame } from "../../play/sources";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { NotFound } from "../../ui/trouble";

type Found = { kind: "needs-name" } | { kind: "begun"; id: string } | { kind: "dealt"; game: Game };

function Opener({ mode }: { mode: Mode }): VNode {
  const app = useApp();
  const modelOf = useModelOf();
  const { route } = useLocation();
  const language = languageIn(useRoute().query);

  async function find(): Promise<Found> {
    const query = { day: app.clock.today.peek(), language };
    const { name, ladders } = await app.api.call((routes) => routes.me.today.$get({ query }));
    const { id } = ladders.find(({ game }) => game === mode.game)!;
    if (id) return { kind: "begun", id };
    if (!name) return { kind: "needs-name" };
    return { kind: "dealt", game: await startGame(app, { ...mode, language, ranked: true }) };
  }

  const found = useLoad(find, [mode, language]);
  useEffect(() => {
    const { data } = found;
    if (!data || data.kind === "needs-name") return;
    const id = data.kind === "dealt" ? data.game.id : data.id;
    const source = freeGame(app, mode, id);
    if (data.kind === "dealt") modelOf(source, data.game);
    route(saveOfGame(id)?.path ?? source.path, true);
  }, [found.data]);

  return (
    <Page title={t("Today's ladder game")} lead={LADDER_RULE}>
      <Loaded from={found}>
        {({ kind }) =>
          kind === "needs-name" && <NameForm label={t("Add your name to join the ladder")} onSaved={found.reload} />
        }
      </Loaded>
    </Page>
  );
}

/** Opens the game that counts on today's ladder, and deals one if there is none. It is never an unranked one. */
export default function LadderGame(): VNode {
  const mode = modeOf(useRoute().params.mode);
  return mode && !mode.evil ? <Opener key={slugOf(mode)} mode={mode} /> : <NotFound />;
}
