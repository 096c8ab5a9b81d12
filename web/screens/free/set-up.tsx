import type { VNode } from "preact";
import type { Offer, Strict } from "../../../worker/api";
import { useApp } from "../../app/app";
import { Loaded, useLoad, useDay } from "../../app/load";
import { useQuery } from "../../app/query";
import { allSaves } from "../../app/saves";
import { definitionOf } from "../../games";
import type { DetailsPart } from "../../games/contract";
import { detailsOf } from "../../games/details";
import { slugOf, titleOf } from "../../games/modes";
import { LadderLink } from "../../play/ladder";
import { inLanguage } from "../../play/links";
import { t } from "../../text/t";
import { StrictChoice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";

function Options({ offer, details }: { offer: Offer; details: DetailsPart }): VNode {
  const {
    player,
    settings: { strict: usualStrict },
  } = useApp();
  const { query, mode, language, change } = useQuery();
  const { length = "", difficulty = "", limit = "", strict = "" } = query;
  const settings = new URLSearchParams(
    Object.entries({ length, difficulty, limit, strict }).filter(([, value]) => value),
  );
  const ranking =
    length || difficulty || limit
      ? t("Changed settings are not ranked.")
      : player.name.value
        ? t("Your best today goes on the free play leaderboard.")
        : t("Players with a name are ranked.");

  return (
    <>
      <details.SetUp offer={offer} settings={{ length, difficulty, limit }} change={change} />
      {definitionOf(mode.game).strict && (
        <StrictChoice
          legend={t("Hard mode for this game")}
          value={(strict as Strict) || usualStrict.value}
          onChange={(value) => change({ strict: value })}
        />
      )}

      <a class="button primary" href={inLanguage(`/new/${slugOf(mode)}?${settings}`, language)}>
        {t("Play {game}", { game: titleOf(mode) })}
      </a>
      <p class="aside">{ranking}</p>
    </>
  );
}

export default function Free(): VNode {
  const { api, clock } = useApp();
  const { mode, language } = useQuery();
  const offers = useLoad(() => api.call((routes) => routes.options.$get({ query: { language } })), [language]);
  const today = useDay(clock.today.value, language).data;
  const unfinished = allSaves().find((save) => save.path.startsWith("/game/") && save.progress > 0 && !save.over);
  return (
    <Page title={t("Free play")} lead={t("A new word every time.")} evil={mode.evil}>
      {unfinished && (
        <a class="button" href={unfinished.path}>
          {t("Carry on with your last game")}
        </a>
      )}
      <ModeChoice resets={{ length: "", difficulty: "", limit: "", strict: "" }} />
      {!mode.evil && <LadderLink game={mode.game} language={language} today={today} />}

      <Loaded from={offers}>
        {({ modes }) => (
          <Options details={detailsOf(mode.game)} offer={modes.find((offer) => slugOf(offer) === slugOf(mode))!} />
        )}
      </Loaded>
    </Page>
  );
}
