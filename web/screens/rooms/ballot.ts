// A room's shared board as a game model, so that `Play` can show it. A move is a vote.
import { computed, signal } from "@preact/signals";
import type { Game, Room } from "../../../worker/api";
import type { Api, ApiError } from "../../app/api";
import { retryDelay } from "../../app/resource";
import { isWord, refusalOf, type GameModel, type Notice } from "../../play/model";
import { t } from "../../text/t";
import { loadForTab, storeForTab } from "../../ui/storage";
import type { Connection } from "./connection";
import { roundKey } from "./wording";

/** A vote that has had no answer outlives a reload. */
const UNSENT = "room-vote";

export const sharedGame = ({ shared }: Room): Game | undefined =>
  shared && { ...shared.game, remaining: shared.remaining };

export function createBallotModel(api: Api, connection: Connection, opened: Room): GameModel {
  const { code, round } = opened;
  const game = computed(() => sharedGame(connection.room.value!));
  const [draft, setAside, notice] = [signal(""), signal(""), signal<Notice>()];
  const commitment = opened.phase === "playing" ? opened.shared!.game.commitment : undefined;
  const turnOf = (room: Room): number => room.shared!.game.turns.length;
  const turnKey = (room: Room): string => `${code} ${roundKey(room)} ${turnOf(room)} ${room.phase}`;

  const [storedTurn, storedGuess] = loadForTab(UNSENT).split(/:(.*)/);
  const unsent = signal(storedGuess ? { at: storedTurn!, guess: storedGuess } : undefined);
  unsent.subscribe((vote) => storeForTab(UNSENT, vote ? `${vote.at}:${vote.guess}` : ""));
  const queue = computed(() => (unsent.value?.at === turnKey(connection.room.value!) ? [unsent.value.guess] : []));
  let isSending = false;

  /** One at a time, or an earlier vote could overtake the one that replaces it. */
  async function send(): Promise<void> {
    if (isSending) return;
    isSending = true;
    for (let failures = 0; queue.peek().length > 0;) {
      const vote = unsent.peek()!;
      const json = { guess: vote.guess, round, turn: turnOf(connection.room.peek()!) };
      try {
        connection.accept(await api.call(({ rooms }) => rooms[":code"].votes.$post({ param: { code }, json })));
      } catch (thrown) {
        const { temporary, message, retryAfterMs } = thrown as ApiError;
        if (temporary) {
          notice.value = { kind: "wait", text: `${message} ${t("Trying again…")}` };
          await new Promise((resolve) => setTimeout(resolve, Math.max(retryAfterMs, retryDelay(failures++))));
          continue;
        }
        notice.value = refusalOf(vote.guess, thrown as ApiError);
        if (isWord(game.peek()!, vote.guess)) (draft.value ? setAside : draft).value = vote.guess;
      }
      if (unsent.peek() === vote) unsent.value = undefined;
    }
    if (notice.peek()?.kind === "wait") notice.value = undefined;
    isSending = false;
  }

  return {
    game,
    draft,
    setAside,
    queue,
    notice,
    fault: signal(undefined),
    adopt: () => undefined,
    firstCommitment: () => commitment,
    refresh: () => void send(),
    retry: () => void send(),
    submit(guess) {
      setAside.value = "";
      if (notice.value?.unknownWord) notice.value = undefined;
      unsent.value = { at: turnKey(connection.room.peek()!), guess };
      void send();
    },
  };
}
