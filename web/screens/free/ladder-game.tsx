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
import { freeGame } from "../../play/free-source";
import { useOpenGame } from "../../play/open-games";
import { startGame } from "../../play/sources";
import { t } from "../../text/t";
import { Page } from "../../ui/page";
import { NotFound } from "../../ui/trouble";
import { LADDER_RULE } from "../leaderboard/ladder-rule";

/** With neither, the player has yet to give a name. */
type Found = { id?: string; dealt?: Game };

function Opener({ mode }: { mode: Mode }): VNode {
  const app = useApp();
  const openGame = useOpenGame();
  const { route } = useLocation();
  const language = languageIn(useRoute().query);

  async function find(): Promise<Found> {
    const query = { day: app.clock.today.peek(), language };
    const { name, ladders } = await app.api.call((routes) => routes.me.today.$get({ query }));
    const { id } = ladders.find(({ game }) => game === mode.game)!;
    if (id || !name) return { id };
    const dealt = await startGame(app, { ...mode, language, ranked: true });
    return { id: dealt.id, dealt };
  }

  const found = useLoad(find, [mode, language]);
  useEffect(() => {
    const { id, dealt } = found.data ?? {};
    if (!id) return;
    const source = freeGame(app, mode, id);
    if (dealt) openGame(source, dealt);
    route(saveOfGame(id)?.path ?? source.path, true);
  }, [found.data]);

  return (
    <Page title={t("Today's ladder game")} lead={LADDER_RULE}>
      <Loaded from={found}>
        {({ id }) => !id && <NameForm label={t("Add your name to join the ladder")} onSaved={found.reload} />}
      </Loaded>
    </Page>
  );
}

/** Opens the game that counts on today's ladder, and deals one if there is none. It is never an unranked one. */
export default function LadderGame(): VNode {
  const mode = modeOf(useRoute().params.mode);
  return mode && !mode.evil ? <Opener key={slugOf(mode)} mode={mode} /> : <NotFound />;
}
