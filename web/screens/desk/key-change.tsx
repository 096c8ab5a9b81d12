import type { VNode } from "preact";
import type { KeyChange as Change } from "../../../worker/api";
import { Loaded, useLoad } from "../../app/load";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import { useAsk, type Deed } from "./asking";
import { callDesk } from "./session";
import { formatDate, formatMoment } from "./wording";

const waitingText = ({ waiting, players, countedAll }: Change): string =>
  [
    t("Players who have not come back since the change: {waiting} of {players}.", {
      waiting: formatNumber(waiting),
      players: formatNumber(players),
    }),
    countedAll
      ? t("This counts everyone who had a name, a game, a group, a set or a place in one.")
      : t("Not everyone could be counted, so there may be more."),
  ].join(" ");

const setExchanging = (exchanging: boolean): Promise<unknown> =>
  callDesk((routes) => routes.operator.key.$put({ json: { exchanging } }));

const ending = (change: Change): Deed => ({
  title: t("End the exchange"),
  text: [
    waitingText(change),
    t(
      "Anyone who has not come back becomes a new player, without their history, groups or sets, unless they have a recovery link.",
    ),
    t("Resuming the exchange brings them back, until the key is changed again."),
  ].join(" "),
  action: t("End the exchange"),
  work: () => setExchanging(false).then(() => t("Exchange ended.")),
});

const RESUMING: Deed = {
  title: t("Resume the exchange"),
  text: t("Old cookies will work again, and so will one that is forged with the old key."),
  action: t("Resume the exchange"),
  work: () => setExchanging(true).then(() => t("Exchange resumed.")),
};

function Latest({ change, onChange }: { change: Change; onChange(): unknown }): VNode {
  const ask = useAsk();
  const deed = change.exchanging ? ending(change) : RESUMING;
  return (
    <section class="card">
      <p>
        {t("The key was last changed on {time}. The new one deals the dailies from {day}.", {
          time: formatMoment(change.changedAt),
          day: formatDate(change.firstDay),
        })}
      </p>
      <p>
        {change.exchanging
          ? t(
              "Old cookies are exchanged as players come back. Until you end that, someone with the old key and a player's id can pass as that player.",
            )
          : t("Old cookies are no longer exchanged.")}
      </p>
      <p>{waitingText(change)}</p>
      <button onClick={() => ask(deed, onChange)}>{deed.action}</button>
    </section>
  );
}

export function KeyChange(): VNode {
  const loaded = useLoad(() => callDesk((routes) => routes.operator.key.$get()), []);
  return (
    <>
      <h2>{t("The game's key")}</h2>
      <Loaded from={loaded}>
        {({ change }) =>
          change ? (
            <Latest change={change} onChange={loaded.reload} />
          ) : (
            <p class="card empty">{t("The key has never been changed.")}</p>
          )
        }
      </Loaded>
      <p class="aside">
        {t(
          "Answers and cookies come from this key, which is not the desk's. If it leaks, list every GAME_SECRET used so far in OLD_GAME_SECRETS, then set a new GAME_SECRET.",
        )}
      </p>
    </>
  );
}
