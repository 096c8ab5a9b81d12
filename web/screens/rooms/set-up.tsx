import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import type { SetSummary } from "../../../worker/api";
import { ROOM_ROUNDS, ROOM_SECONDS } from "../../../worker/common/limits";
import { useApp } from "../../app/app";
import { useLoad } from "../../app/load";
import { useQuery } from "../../app/query";
import { definitionOf } from "../../games";
import { DOT } from "../../text/lists";
import { languageName } from "../../text/locale";
import { t } from "../../text/t";
import { ActionButton } from "../../ui/action";
import { Choice } from "../../ui/choice";
import { Page } from "../../ui/page";
import { ModeChoice } from "../shared/mode-choice";
import { LANGUAGE_OPTIONS } from "../shared/options";
import { allPages } from "../shared/pages";
import "./rooms.css";
import { roundsText, timeText, wayOf, WAYS } from "./wording";

const SECONDS = { race: [30, 60, 120, 240, 600], vote: [15, 30, 60, 120] };
/** An older set is reached from its own screen. */
const SETS_OFFERED = 5;

export default function SetUp(): VNode {
  const { api } = useApp();
  const { route } = useLocation();
  // A set is named by its id: its code would open the words to anyone who saw the address.
  const { query, mode, language, change } = useQuery();
  const own = useLoad(async (): Promise<SetSummary[]> => {
    const pages = await allPages((cursor) => api.call(({ sets }) => sets.summaries.$get({ query: { cursor } })));
    return pages.flatMap(({ sets }) => sets).filter(({ isChallenge }) => !isChallenge);
  }, []);
  const set = own.data?.find(({ id }) => id === query.set);
  const offered = own.data?.filter((each, place) => place < SETS_OFFERED || each === set) ?? [];

  const together = query.way === "together";
  const role = (query.role ?? (query.set ? "present" : "play")) === "present" ? "present" : "play";
  const { game, evil } = set ? { game: set.game, evil: false } : mode;
  const mostRounds = Math.min(ROOM_ROUNDS.most, set?.size ?? Infinity);
  const rounds = Math.max(
    ROOM_ROUNDS.least,
    Math.min(Math.trunc(Number(query.rounds)) || ROOM_ROUNDS.usual, mostRounds),
  );
  const times = SECONDS[together ? "vote" : "race"];
  // Several words take longer to find.
  const usualTime = together
    ? ROOM_SECONDS.vote
    : ROOM_SECONDS.race * Math.min(2, definitionOf(game).play?.wordCount ?? 1);
  const seconds = times.find((time) => `${time}` === query.seconds) ?? usualTime;
  const presenting = definitionOf(game).typed
    ? t("This device becomes the big screen. If it has a voice for the language, it reads each word aloud.")
    : t("This device becomes the big screen, for a projector or a call.");

  async function open(): Promise<void> {
    if (query.set && !set)
      throw new Error(
        own.data ? t("That set is not one of yours. Choose the words again.") : t("Your sets have not loaded yet."),
      );
    const json = { game, evil, together, rounds, seconds, ...(set ? { set: set.code } : { language }) };
    const { code } = await api.callInTurn(({ rooms }) => rooms.$post({ json }));
    route(role === "present" ? `/r/${code}/screen` : `/r/${code}`);
  }

  return (
    <div class="rooms">
      <Page
        title={t("Start a room")}
        lead={t("Play the same words at the same moment, with up to 100 people.")}
        evil={evil}
      >
        {own.data && (offered.length > 0 || query.set) && (
          <Choice
            legend={t("Words")}
            options={[["", t("Surprise words")], ...offered.map(({ id, title }) => [id, title] as const)]}
            value={query.set ?? ""}
            onChange={(id) => change({ set: id })}
          />
        )}
        <p class="error" role="alert">
          {own.error && `${t("Your sets could not be fetched.")} ${own.error.message}`}
        </p>
        {!query.set && <ModeChoice noLanguage />}
        <Choice
          legend={t("How to play")}
          hint={wayOf({ together }).rule}
          options={[
            ["", WAYS.race.name],
            ["together", WAYS.together.name],
          ]}
          value={together ? "together" : ""}
          onChange={(way) => change({ way, seconds: "" })}
        />
        <Choice
          legend={t("Your part")}
          hint={role === "present" ? presenting : undefined}
          options={[
            ["play", t("I play too")],
            ["present", t("I only present")],
          ]}
          value={role}
          onChange={(chosen) => change({ role: chosen })}
        />
        <details class="card">
          <summary>
            {[roundsText(rounds), timeText(seconds), languageName(set?.language ?? language)].join(DOT)}
          </summary>
          <div class="stack">
            <label class="slider">
              <b>{roundsText(rounds)}</b>
              <input
                type="range"
                aria-label={t("Rounds")}
                min={ROOM_ROUNDS.least}
                max={mostRounds}
                value={rounds}
                onInput={({ currentTarget }) => change({ rounds: currentTarget.value })}
              />
            </label>
            <Choice
              legend={together ? t("Time for each vote") : t("Time for each round")}
              options={times.map((time) => [`${time}`, timeText(time)])}
              value={`${seconds}`}
              onChange={(time) => change({ seconds: time })}
            />
            {!query.set && (
              <Choice
                legend={t("Language of the words")}
                options={LANGUAGE_OPTIONS}
                value={language}
                onChange={(chosen) => change({ language: chosen })}
              />
            )}
          </div>
        </details>
        <div class="actions">
          <ActionButton work={open}>{t("Open the room")}</ActionButton>
        </div>
      </Page>
    </div>
  );
}
