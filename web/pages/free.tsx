import type { VNode } from "preact";
import type { Difficulty, Offer, Strict } from "../../worker/api";
import { countOf, kindOf } from "../games/contract";
import { useApp } from "../state/app";
import { slugOf, titleOf } from "../games/modes";
import { allSaves } from "../state/saves";
import { Choice } from "../ui/choice";
import { Loaded, useLoad } from "../widgets/load";
import { Page } from "../ui/page";
import { StrictChoice } from "../ui/strict-choice";
import { ModeChoice, useQuery } from "../widgets/query";

const capitalised = (word: string): string => word[0]!.toUpperCase() + word.slice(1);

const spanOf = (lengths: number[] = []): string => [...new Set([lengths[0], lengths.at(-1)])].join(" to ");

function Options({ offer }: { offer: Offer }): VNode {
  const {
    player,
    settings: { strict: usualStrict },
  } = useApp();
  const { query, mode, change } = useQuery();
  const { length = "", difficulty = "", limit = "", strict = "" } = query;
  const dealt = offer.difficultyLengths[difficulty as Difficulty] ?? offer.usualLengths;
  const { typesWords, unit } = kindOf(mode.game);
  const tries = Number(limit) || offer.defaultLimit;
  const usual = typesWords && offer.usualLengths.length === 1 ? offer.usualLengths[0] : undefined;
  const lengths = offer.lengths.map(
    (each) => [each.length === usual ? "" : `${each.length}`, `${each.length}`] as const,
  );
  const pars = offer.lengths.filter((each) =>
    length ? `${each.length}` === length : offer.usualLengths.includes(each.length),
  );
  const par = mode.evil && !typesWords ? Math.max(0, ...pars.map((each) => each.par ?? 0)) : undefined;
  const settings = new URLSearchParams(
    Object.entries({ length, difficulty, limit, strict }).filter(([, value]) => value),
  );
  const ranking =
    length || difficulty || limit
      ? "Changed settings are not ranked."
      : player.name.value
        ? "Your best today goes on the free play leaderboard."
        : "Players with a name are ranked.";

  return (
    <>
      {offer.difficulties.length > 0 && (
        <Choice
          legend="Difficulty"

          options={offer.difficulties.map((level) => [level === "normal" ? "" : level, capitalised(level)])}
          value={length ? "none" : difficulty}
          onChange={(level) => change({ difficulty: level, length: "" })}
        />
      )}
      <Choice
        legend="Letters"
        hint={usual || length ? undefined : `“Any” deals a word of ${spanOf(dealt)} letters.`}
        options={usual ? lengths : [["", "Any"], ...lengths]}
        value={length}
        onChange={(letters) => change({ length: letters, difficulty: "" })}
      />
      <label class="slider">
        <b>{countOf(tries, unit)}</b>
        <input
          type="range"
          aria-label={capitalised(unit[1])}
          min={offer.limits[0]}
          max={offer.limits[1]}
          value={tries}
          onInput={({ currentTarget: { value } }) =>
            change({ limit: Number(value) === offer.defaultLimit ? "" : value })
          }
        />
      </label>
      {typesWords && (
        <StrictChoice
          legend="Strict mode for this game"
          value={(strict as Strict) || usualStrict.value}
          onChange={(value) => change({ strict: value })}
        />
      )}
      {par !== undefined && (
        <p class="card" role="status">
          <b>Par {par}.</b> A player who always picks the commonest letter never misses more often than that.{" "}
          {tries > par ? "This game can be won." : `Allow ${par + 1} misses to be sure that it can be won.`}
        </p>
      )}
      <a class="button primary" href={`/new/${slugOf(mode)}?${settings}`}>
        Play {titleOf(mode)}
      </a>
      <p class="aside">{ranking}</p>
    </>
  );
}

export default function Free(): VNode {
  const { api } = useApp();
  const { mode } = useQuery();
  const offers = useLoad(() => api.call((routes) => routes.options.$get()), []);
  const unfinished = allSaves().find((save) => save.path.startsWith("/game/") && save.progress > 0 && !save.over);
  return (
    <Page title="Free play" lead="A new word every time." evil={mode.evil}>
      {unfinished && (
        <a class="button" href={unfinished.path}>
          Carry on with your last game
        </a>
      )}
      <ModeChoice resets={{ length: "", difficulty: "", limit: "", strict: "" }} />
      <Loaded from={offers}>
        {({ modes }) => <Options offer={modes.find((offer) => slugOf(offer) === slugOf(mode))!} />}
      </Loaded>
    </Page>
  );
}
