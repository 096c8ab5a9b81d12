import type { VNode } from "preact";
import type { GameName } from "../../../worker/api";
import { foreignName } from "../../app/language";
import { useQuery } from "../../app/query";
import { definitionOf, GAME_NAMES } from "../../games";
import { slugOf } from "../../games/modes";
import { t } from "../../text/t";
import { Choice } from "../../ui/choice";
import { EvilSwitch } from "../../ui/evil-switch";
import { IS_FRAME } from "../../ui/framed";

type Props = {
  /** The parameters that belong to the mode being left. */
  resets?: Record<string, "">;
  /** For a screen whose language is not the one in its URL. */
  noLanguage?: boolean;
};

/** Chooses the mode in a screen's URL. A frame keeps to its own. */
export function ModeChoice({ resets, noLanguage }: Props): VNode | null {
  const { mode, change } = useQuery();
  const { evilTitle } = definitionOf(mode.game);
  const choose = (game: GameName, evil: boolean): void =>
    change({ mode: slugOf({ game, evil: evil && Boolean(definitionOf(game).evilTitle) }), ...resets });
  if (IS_FRAME) return null;
  return (
    <>
      <div class="modes">
        <Choice
          legend={t("Game")}
          hideLegend
          options={GAME_NAMES.map((game) => [game, definitionOf(game).title])}
          value={mode.game}
          onChange={(game) => choose(game, mode.evil)}
        />
        {evilTitle && <EvilSwitch on={mode.evil} label={evilTitle} onChange={(evil) => choose(mode.game, evil)} />}
      </div>
      {!noLanguage && <LanguageNote />}
    </>
  );
}

/** Says whose words a screen is about, where that is not plain. */
export function LanguageNote(): VNode | null {
  const language = foreignName(useQuery().language);
  return language ? <p class="aside">{t("Words in {language}", { language })}</p> : null;
}
