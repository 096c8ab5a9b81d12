import type { ComponentChildren, VNode } from "preact";
import { ErrorBoundary } from "preact-iso/lazy";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Mode } from "../../worker/api";
import { keyMarks, kindOf } from "../games/contract";
import { useApp } from "../state/app";
import { RESIGN, type GameModel } from "./model";
import { titleOf } from "../games/modes";
import { onReturn } from "../platform/resource";
import { LAYOUTS } from "../state/settings";
import { Keyboard } from "../ui/keyboard";
import { onDemand } from "../ui/on-demand";
import { useTitle } from "../ui/title";
import { Trouble } from "../ui/trouble";
import { keyOf } from "../ui/typing";
import { GiveUp } from "./give-up";
import { paste, press } from "./press";
import { Welcome } from "./welcome";
import { captionOf, standingOf } from "./captions";

const Ending = onDemand(() => import("./ending/ending"));

const REFUSAL_MS = 4000;

export function Play({ mode, model, children }: { mode: Mode; model: GameModel; children?: ComponentChildren }): VNode {
  const { settings, player, spoken } = useApp();
  const game = model.game.value;
  const notice = model.notice.value;
  const { Board, typesWords, speak } = kindOf((game ?? mode).game);
  const stage = useRef<HTMLDivElement>(null);
  const seen = useRef(game);
  const sawPlaying = useRef(false);
  const focusBoard = (): void => stage.current?.focus({ preventScroll: true });
  sawPlaying.current ||= game?.status === "playing";
  useTitle(titleOf(game ?? mode), (game ?? mode).evil);

  useLayoutEffect(() => {
    model.refresh();
    // Another device may have moved. A finished game cannot change.
    return onReturn(() => model.game.peek()?.answer ?? model.refresh());
  }, []);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const key = keyOf(event);
      if (!key || model.game.peek()?.answer) return;
      event.preventDefault();
      // Typing takes the focus from any button, so that Enter then sends the word.
      focusBoard();
      press(model, key, typesWords);
    }
    // So does a click, or the next Enter would press the same button again.
    function onMouseDown(event: MouseEvent): void {
      if (!(event.target as Element).closest(".key, .give-up")) return;
      event.preventDefault();
      focusBoard();
    }
    function onPaste({ clipboardData }: ClipboardEvent): void {
      if (document.querySelector("dialog[open]")) return;
      focusBoard();
      paste(model, clipboardData?.getData("text") ?? "", typesWords);
    }
    const listening = new AbortController();
    addEventListener("paste", onPaste, { signal: listening.signal });
    addEventListener("keydown", onKeyDown, { signal: listening.signal });
    addEventListener("mousedown", onMouseDown, { signal: listening.signal });
    return () => listening.abort();
  }, [typesWords]);

  useEffect(() => {
    if (game && seen.current && game.turns.length > seen.current.turns.length) {
      spoken.value = `${speak(game)}. ${standingOf(game)}.`;
      void Ending.preload();
    }
    seen.current = game;
  }, [game]);

  useEffect(() => {
    const timer = notice?.refused ? setTimeout(() => (model.notice.value = undefined), REFUSAL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [notice]);

  if (model.fault.value) return <Trouble title="No game here" message={model.fault.value} />;

  const waiting = model.queue.value.filter((move) => move !== RESIGN);
  const resigning = model.queue.value.includes(RESIGN);
  const layout = LAYOUTS[settings.layout.value];
  const greeting = player.name.value && `Hello, ${player.name.value}`;
  return (
    <div class="play">
      <div class="status">
        <h1 class="unseen">{titleOf(game ?? mode)}</h1>
        <p>
          <small>{[game && captionOf(game), greeting].filter(Boolean).join(" · ")}</small>
          <b>{resigning ? "Giving up…" : game ? standingOf(game) : "Opening the case…"}</b>
        </p>
        {game?.status === "playing" && !resigning && <GiveUp onConfirm={() => model.submit(RESIGN)} />}
        {children}
        <div class={notice?.refused ? "notice brief" : "notice"} role="alert">
          {notice && <p key={notice}>{notice.text}</p>}
        </div>
      </div>
      <div ref={stage} class="stage" role="group" aria-label="Board" tabIndex={-1}>
        <ErrorBoundary>
          <Board game={game} waiting={waiting} draft={model.draft.value} refused={Boolean(notice?.refused)} />
        </ErrorBoundary>
      </div>
      <div class="deck">
        {game?.answer ? (
          <ErrorBoundary>
            <Ending game={game} commitment={model.firstCommitment()} justEnded={sawPlaying.current} />
          </ErrorBoundary>
        ) : (
          <Keyboard
            layout={typesWords ? layout : layout.replace(/[<>]/g, "")}
            marks={{ ...Object.fromEntries(waiting.map((move) => [move, "waiting"])), ...(game && keyMarks(game)) }}
            onKey={(key) => press(model, key, typesWords)}
          />
        )}
      </div>
      {!settings.welcomed.value && !player.name.value && !game?.turns.length && (
        <Welcome tiles={typesWords} onClose={focusBoard} />
      )}
    </div>
  );
}
