import type { ComponentChildren, VNode } from "preact";
import { ErrorBoundary } from "preact-iso";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { LanguageCode, Mode } from "../../worker/api";
import { knownLanguage } from "../../worker/words/languages";
import { useApp } from "../app/app";
import { WORDS_LANGUAGE } from "../app/language";
import { onReturn } from "../app/resource";
import { playOf } from "../games";
import { titleOf } from "../games/modes";
import { AlphabetContext, ALPHABETS } from "../text/alphabet";
import { keysOf } from "../text/layouts";
import { DOT } from "../text/lists";
import { t } from "../text/t";
import { loadFacesFor } from "../ui/faces";
import { IS_FRAME } from "../ui/framed";
import { Keyboard } from "../ui/keyboard";
import { lazyOrRetry } from "../ui/lazy";
import { MARK_NAMES } from "../ui/marks";
import { useTitle } from "../ui/title";
import { Trouble } from "../ui/trouble";
import { keyOf } from "../ui/typing";
import { captionOf, standingOf } from "./captions";
import { useCurtain } from "./ending/curtain";
import { GameStatus } from "./game-status";
import { isOver, RESIGN, type GameModel } from "./model";
import { NoticeLine } from "./notice";
import { controlsOf } from "./press";
import { isDesktop, showCurrentRow, Table } from "./table";
import { Welcome } from "./welcome";

const Ending = lazyOrRetry(() => import("./ending/ending"));

export type PlayProps = {
  mode: Mode;
  /** Whose keys to show until the game says. */
  language?: LanguageCode;
  model: GameModel;
  /** A control to put before the caption. */
  lead?: ComponentChildren;
  /** For a game that is apart from the player's name and the public boards. It has no welcome and no result. */
  apart?: { caption: string; ending: ComponentChildren; noGivingUp?: boolean };
  /** For a daily that somebody made. It has no welcome, and its own way to say that there is no game. */
  guest?: { title: string; noGame: ComponentChildren };
  /** Beside the board on a desktop, and above it on a phone. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
};

/** Opens a game, and fetches it again whenever the player returns. */
export function useFollowing(model: GameModel): void {
  useLayoutEffect(() => {
    model.refresh();
    // Another device may have moved. A finished game cannot change.
    return onReturn(() => isOver(model.game.peek()) || model.refresh());
  }, []);
}

export function Play({
  mode,
  language = WORDS_LANGUAGE,
  model,
  lead,
  apart,
  guest,
  beside,
  children,
}: PlayProps): VNode {
  const { settings, player, spoken } = useApp();
  const game = model.game.value;
  const notice = model.notice.value;
  const part = playOf((game ?? mode).game);
  const wordsLanguage = knownLanguage(game?.language ?? language);
  const alphabet = ALPHABETS[wordsLanguage];
  const { press, paste } = controlsOf(model, part.input, alphabet);
  const stage = useRef<HTMLDivElement>(null);
  const seen = useRef(game);
  const curtain = useCurtain(game);
  const focusBoard = (): void => stage.current?.focus({ preventScroll: true });
  const title = guest?.title ?? titleOf(game ?? mode);
  useTitle(title, (game ?? mode).evil);
  useFollowing(model);
  useLayoutEffect(() => loadFacesFor(wordsLanguage), [wordsLanguage]);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = keyOf(event, alphabet);
      if (!key || isOver(model.game.peek()) || model.fault.peek()) return;
      event.preventDefault();
      // Typing takes the focus from any button, so that Enter then sends the word.
      focusBoard();
      press(key);
    }
    // So does a click, or the next Enter would press the same button again.
    function onMouseDown(event: MouseEvent): void {
      if (!(event.target as Element).closest(".key, .give-up, .suggestible button")) return;
      event.preventDefault();
      focusBoard();
    }
    function onText(text = ""): void {
      if (document.querySelector("dialog[open]")) return;
      focusBoard();
      paste(text);
    }
    const listening = new AbortController();
    addEventListener("paste", (event) => onText(event.clipboardData?.getData("text")), { signal: listening.signal });
    addEventListener("compositionend", ({ data }) => data && onText(data), { signal: listening.signal });
    addEventListener("keydown", onKeyDown, { signal: listening.signal });
    addEventListener("mousedown", onMouseDown, { signal: listening.signal });
    return () => listening.abort();
  }, [part, alphabet]);

  useEffect(() => {
    if (game && seen.current && game.turns.length > seen.current.turns.length) {
      spoken.value = `${part.speak(game, alphabet)}. ${standingOf(game, part)}.`;
      // Fetched now, so that the end does not wait for it.
      void Ending.preload();
    }
    seen.current = game;
  }, [game]);

  useEffect(() => {
    // An untouched board leaves the header in view.
    if (stage.current && (model.draft.value || game?.turns.length)) showCurrentRow(stage.current);
  }, [model.draft.value, game?.turns.length]);

  if (model.fault.value)
    return <>{guest?.noGame ?? <Trouble title={t("No game here")} message={model.fault.value} />}</>;

  const waiting = model.queue.value.filter((move) => move !== RESIGN);
  const name = player.name.value;
  const greeting = name && t("Hello, {name}", { name });
  const isWelcoming = !apart && !guest && !IS_FRAME && !settings.welcomed.value && !name && !game?.turns.length;
  const waitingKeys = waiting.map((move) => [move, { mark: "waiting", spoken: MARK_NAMES.waiting }]);
  const status = (
    <>
      <h1 class="unseen">{title}</h1>
      {lead}
      <GameStatus
        model={model}
        part={part}
        caption={apart?.caption ?? [game && captionOf(game), greeting].filter(Boolean).join(DOT)}
        noGivingUp={apart?.noGivingUp}
      />
      {children}
      <NoticeLine from={model.notice} language={wordsLanguage} />
    </>
  );
  const keyboard = (
    <Keyboard
      layout={part.input.keys(keysOf(wordsLanguage, settings.layout.value))}
      states={{ ...Object.fromEntries(waitingKeys), ...(game && part.keyStates(game)) }}
      onKey={press}
    />
  );
  const ending =
    game &&
    curtain &&
    (apart?.ending ?? (
      <ErrorBoundary>
        <Ending game={game} standing={standingOf(game, part)} commitment={model.firstCommitment()} curtain={curtain} />
      </ErrorBoundary>
    ));
  // On a desktop the keys stay through the last row's bow, so that the board holds still for it.
  const places =
    apart || !isDesktop.value
      ? { deck: ending ?? keyboard, beside }
      : ending && curtain !== "bow"
        ? { beside: ending }
        : { deck: keyboard, beside };
  return (
    <AlphabetContext.Provider value={alphabet}>
      <Table
        status={status}
        stageRef={stage}
        leastHeight={game && part.leastHeight?.(game)}
        board={
          <part.Board
            game={game}
            waiting={waiting}
            draft={model.draft.value}
            setAside={model.setAside.value}
            isWelcoming={isWelcoming}
            refused={notice?.kind === "refusal"}
          />
        }
        {...places}
      />
      {isWelcoming && <Welcome game={(game ?? mode).game} onClose={focusBoard} />}
    </AlphabetContext.Provider>
  );
}
