import type { VNode } from "preact";
import type { Group, Mode } from "../../../worker/api";
import { useApp } from "../../app/app";
import { dailyPath, slugOf, titleOf } from "../../games/modes";
import { inLanguage } from "../../play/links";
import { formatMonth, monthHeading } from "../../text/dates";
import { formatList } from "../../text/lists";
import { formatNumber } from "../../text/numbers";
import { t } from "../../text/t";
import type { Labelled } from "./members";

function Dots({ dailies, finished }: { dailies: Mode[]; finished: boolean[] }): VNode {
  const titles = dailies.filter((_, index) => finished[index]).map(titleOf);
  return (
    <span class="dots" role="img" aria-label={titles.length > 0 ? formatList(titles) : t("Nothing finished")}>
      {dailies.map((mode, index) => (
        <i key={slugOf(mode)} class={finished[index] ? "done" : undefined} title={titleOf(mode)} />
      ))}
    </span>
  );
}

/** The month's standings, with who has played today. */
export function Month({ group, members }: { group: Group; members: Labelled[] }): VNode {
  const { clock } = useApp();
  const { month, standings, lastMonth, dailies, language } = group;
  const memberOf = (id: number): Labelled | undefined => members.find((member) => member.id === id);
  const winners = lastMonth.winners.map(
    (id, index) => memberOf(id)?.label ?? lastMonth.names[index] ?? t("Unnamed player"),
  );
  const yours = standings.find(({ member }) => memberOf(member)?.isYou);
  const next = dailies.find((_, index) => yours && !yours.today[index]);
  return (
    <>
      <table class="ranks card">
        <caption>{monthHeading(month)}</caption>
        <thead>
          <tr>
            <th class="rank">{t("Place")}</th>
            <th>{t("Name")}</th>
            <th>{t("Today")}</th>
            <th>{t("Points")}</th>
          </tr>
        </thead>
        <tbody>
          {standings.map(({ member, rank, points, today }) => (
            <tr key={member} class={member === yours?.member ? "yours" : undefined}>
              <td class="rank">{points > 0 ? rank : "–"}</td>
              <th scope="row">
                <bdi>{memberOf(member)?.label}</bdi> {member === yours?.member && <small>{t("you")}</small>}
              </th>
              <td>
                <Dots dailies={dailies} finished={today} />
              </td>
              <td>{formatNumber(points)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {!lastMonth.isClosed && (
        <p class="aside">
          {t("The winners of {month} are named once it has ended everywhere.", { month: formatMonth(lastMonth.month) })}
        </p>
      )}
      {winners.length > 0 && (
        <p>
          {t(
            "{count, plural, one {Last month's winner} other {Last month's winners}}: {names}, with {points, plural, one {# point} other {# points}}.",
            { count: winners.length, names: formatList(winners), points: lastMonth.points },
          )}
        </p>
      )}
      <p class="aside">
        {t("A win earns a point, and one more for each try or miss left.")}{" "}
        {t("A dot fills for each daily finished today: {dailies}.", { dailies: formatList(dailies.map(titleOf)) })}
      </p>
      {next && (
        <a class="button" href={inLanguage(dailyPath(next), language)} onClick={clock.catchUp}>
          {t("Play today's {game}", { game: titleOf(next) })}
        </a>
      )}
    </>
  );
}
