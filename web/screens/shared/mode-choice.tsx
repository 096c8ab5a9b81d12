import type { VNode } from "preact";
import type { GameName } from "../../../worker/api";
import { useQuery } from "../../app/query";
import { entryOf, GAME_NAMES } from "../../games";
import { slugOf } from "../../games/modes";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { EvilSwitch } from "../../ui/evil-switch";
import { LanguageNote } from "./language-note";

type Props = {
  /** The parameters that belong to the mode being left. */
  resets?: Record<string, "">;
  /** For a screen whose language is not the one in its URL. */
  noLanguage?: boolean;
};

/** Chooses the mode in a screen's URL. */
export function ModeChoice({ resets, noLanguage }: Props): VNode {
  const { mode, change } = useQuery();
  const { evilTitle } = entryOf(mode.game);
  const choose = (game: GameName, evil: boolean): void =>
    change({ mode: slugOf({ game, evil: evil && Boolean(entryOf(game).evilTitle) }), ...resets });
  return (
    <>
      <div class="modes">
        <Choice
          legend={t("Game")}
          hideLegend
          options={GAME_NAMES.map((game) => [game, entryOf(game).title])}
          value={mode.game}
          onChange={(game) => choose(game, mode.evil)}
        />
        {evilTitle && <EvilSwitch on={mode.evil} label={evilTitle} onChange={(evil) => choose(mode.game, evil)} />}
      </div>
      {!noLanguage && <LanguageNote />}
    </>
  );
}
