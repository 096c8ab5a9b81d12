import { batch, effect, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Game } from "../../worker/api";
import type { Api, ApiError } from "../app/api";
import { retryDelay } from "../app/resource";
import { findSave, keepSave, movesMade, type SavedGame } from "../app/saves";
import { definitionOf } from "../games";
import { t } from "../text/t";

/** Stands in the queue of moves for giving up. */
export const RESIGN = "!";

/** How long after the server missed a move it is offered again. */
const UNSAVED_MS = 15_000;

/** A refusal is shown for a moment, and a wait for as long as it lasts. An `unknownWord` can be suggested. */
export type Notice = { kind: "refusal" | "wait"; text: string; unknownWord?: string };

export const refusalOf = (move: string, { message, code }: ApiError): Notice => ({
  kind: "refusal",
  text: message,
  unknownWord: code === "not_a_word" ? move : undefined,
});

export type GameModel = {
  game: ReadonlySignal<Game | undefined>;
  /** The half-typed word. */
  draft: Signal<string>;
  /** A word that was refused while the next was being typed. */
  setAside: Signal<string>;
  /** Moves without an answer yet. The first is sent until it has one. */
  queue: ReadonlySignal<string[]>;
  notice: Signal<Notice | undefined>;
  /** Why the game cannot be opened at all. */
  fault: ReadonlySignal<string | undefined>;
  /** The commitment, if this browser saw it while the game was still on. */
  firstCommitment(): string | undefined;
  /** Fetches the game as it stands. */
  refresh(): void;
  /** Shows a game in place of the one on screen. */
  adopt(game: Game): void;
  submit(move: string): void;
  /** Makes the next attempt as soon as the server allows. */
  retry(): void;
};

export type GameSource = {
  path: string;
  /** Starts the game or finds it on the server. */
  fetch(): Promise<Game>;
  /** Whether the saved state says more than `fetch` would. */
  prefersSave?: boolean;
  /** Takes the place of both, where neither the save nor the server has the last word. */
  reopen?(shown?: Game): Promise<Game>;
};

export const isOver = (game?: Game): boolean => game !== undefined && game.status !== "playing";

/** A word can have a single letter too. */
export const isWord = ({ game }: Game, move: string): boolean =>
  move !== RESIGN && !definitionOf(game).play?.input.isByLetter;

export const resume = (api: Api, { id, state }: SavedGame): Promise<Game> =>
  api.call((routes) => routes.games[":id"].resume.$post({ param: { id }, json: { state } }));

export function createGameModel(api: Api, source: GameSource, first?: Game): GameModel {
  const game = signal(first);
  const saved = findSave(source.path);
  const draft = signal(saved?.draft ?? "");
  const setAside = signal("");
  const queue = signal(saved?.unanswered ?? []);
  const notice = signal<Notice>();
  const fault = signal<string>();
  let commitment = first?.commitment;
  let outdated = false;
  let working = false;
  let wake: (() => void) | undefined;

  /** Takes a game from the server, but never a shorter history of one on screen that the server has kept. */
  function adopt(next: Game): void {
    const shown = game.peek();
    const save = findSave(source.path);
    if (shown?.id !== next.id) commitment = save?.id === next.id ? save.commitment : undefined;
    else if (!shown.unsaved && movesMade(next) < movesMade(shown)) return;
    if (next.status === "playing") commitment ??= next.commitment;
    if (!shown && movesMade(next) > 0) withdrawBlindMoves();
    game.value = next;
    queue.value = queue.value.filter(
      (move) => next.status === "playing" && !next.turns.some((turn) => turn.guess === move.toLowerCase()),
    );
  }

  /** Returns a word to the board, without loss of anything typed since. */
  function putBack(word: string): void {
    (draft.value ? setAside : draft).value = word;
  }

  /** Words entered before the first reply were meant for an empty board. The first goes back to be entered again. */
  function withdrawBlindMoves(): void {
    const seen = saved?.unanswered ?? [];
    const blind = queue.value[seen.length];
    if (!blind) return;
    queue.value = seen;
    putBack(blind);
    notice.value = { kind: "refusal", text: t("This game had already begun, so your word was not sent.") };
  }

  async function open(): Promise<void> {
    const shown = game.peek();
    if (source.reopen) return source.reopen(shown).then((next) => void (game.peek() === shown && adopt(next)));
    const save = findSave(source.path);
    // No server knows more of an unranked game than this page does, unless a room referees it.
    if (
      shown &&
      !shown.ranked &&
      !shown.day &&
      !shown.room &&
      movesMade(shown) > 0 &&
      movesMade(shown) >= (save?.progress ?? 0)
    )
      return;

    const orFetch = (error: ApiError): Promise<Game> => (error.temporary ? Promise.reject(error) : source.fetch());
    adopt(await (save && source.prefersSave ? resume(api, save).catch(orFetch) : source.fetch()));
  }

  async function send(before: Game, move: string, mayRecover = true): Promise<void> {
    const { id, state } = before;
    try {
      const next = await api.call(({ games }) =>
        move === RESIGN
          ? games[":id"].resign.$post({ param: { id }, json: { state } })
          : games[":id"].guesses.$post({ param: { id }, json: { state, guess: move } }),
      );
      batch(() => {
        adopt(next);
        // The server may have written the guess otherwise than it was typed.
        queue.value = queue.value.filter((each) => each !== move);
      });
    } catch (thrown) {
      const error = thrown as ApiError;
      if (error.temporary) throw error;
      // Before its first move, a game may have been replaced: by another tab's player, or because it lay unplayed.
      const gone = error.code === "bad_state" || error.code === "not_found";
      const current = error.game ?? (gone && mayRecover ? await source.fetch() : undefined);
      if (current && mayRecover && JSON.stringify(current.turns) === JSON.stringify(before.turns) && !isOver(current)) {
        adopt(current);
        return send(current, move, false);
      }
      batch(() => {
        refuse(move, refusalOf(move, error));
        if (current) adopt(current);
      });
    }
  }

  function refuse(move: string, refusal: Notice): void {
    const [shown, later] = [game.peek()!, queue.value.slice(1)];
    const dropsWords = later.some((each) => isWord(shown, each));
    notice.value = dropsWords
      ? { ...refusal, text: `${refusal.text} ${t("The words after it were not sent.")}` }
      : refusal;
    // A refused word goes back on the board in place of any entered after it. A refused letter makes way for the next.
    if (isWord(shown, move)) putBack(move);
    queue.value = later.filter((each) => !isWord(shown, each));
  }

  /** Our own pause can be cut short, but not one that the server asked for. */
  function waitToRetry(text: string, failures: number, retryAfterMs: number): Promise<unknown> {
    notice.value = { kind: "wait", text };
    const ours = new Promise<void>((resolve) => {
      wake = resolve;
      setTimeout(resolve, retryDelay(failures));
    });
    return Promise.all([ours, new Promise((resolve) => setTimeout(resolve, retryAfterMs))]);
  }

  async function work(): Promise<void> {
    if (working) return;
    working = true;
    for (let failures = 0; !fault.peek() && (outdated || queue.peek().length > 0);) {
      try {
        if (outdated) await open().then(() => (outdated = false));
        else await send(game.peek()!, queue.peek()[0]!);
        if (failures > 0 && notice.peek()?.kind === "wait") notice.value = undefined;
        failures = 0;
      } catch (thrown) {
        const { temporary, message, retryAfterMs } = thrown as ApiError;
        const isMoving = game.peek() && queue.peek().some((move) => move !== RESIGN);
        const next = isMoving ? t("Your move is safe, and will be sent again.") : t("Trying again…");
        if (temporary) await waitToRetry(`${message} ${next}`, failures++, retryAfterMs);
        else fault.value = message;
      }
    }
    working = false;
  }

  effect(() => {
    if (!game.value) return;
    const { id, state, status, unsaved } = game.value;
    keepSave({
      path: source.path,
      id,
      state,
      commitment,
      progress: movesMade(game.value),
      over: status !== "playing",
      unsaved,
      unanswered: queue.value,
      draft: draft.value,
    });
  });

  function refresh(): void {
    fault.value = undefined;
    outdated = true;
    wake?.();
    void work();
  }

  effect(() => {
    const timer = game.value?.unsaved && setTimeout(refresh, UNSAVED_MS);
    return () => clearTimeout(timer);
  });

  return {
    game,
    draft,
    setAside,
    queue,
    notice,
    fault,
    adopt,
    firstCommitment: () => commitment,
    refresh,
    submit(move) {
      setAside.value = "";
      if (notice.value?.unknownWord) notice.value = undefined;
      queue.value = [...queue.value, move];
      void work();
    },
    retry: () => wake?.(),
  };
}
