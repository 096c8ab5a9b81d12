// A request does only so much work, so a whole game takes a few. What has arrived is kept, and a retry goes on from it.
import { useRef } from "preact/hooks";
import type { Game, Leaderboard, SolverGame, TurnReview } from "../../../worker/api";
import { knownLanguage } from "../../../worker/words/languages";
import { useApp } from "../../app/app";
import { useLoad, type Load } from "../../app/load";

export function useReviews({ id, state, turns }: Game): Load<TurnReview[]> {
  const { api } = useApp();
  const fetched = useRef<TurnReview[]>([]).current;
  return useLoad(async () => {
    while (fetched.length < turns.length) {
      const start = fetched.length;
      const { reviews } = await api.call(({ games }) =>
        games[":id"].reviews.$post({ param: { id }, json: { state, from: start + 1 } }),
      );
      fetched.splice(start, reviews.length, ...reviews);
    }
    return fetched;
  }, [id]);
}

export function useSolverRoute({ id, state }: Game): Load<SolverGame> {
  const { api } = useApp();
  const fetched = useRef<SolverGame | undefined>(undefined);
  return useLoad(async () => {
    while (!fetched.current || fetched.current.status === "playing") {
      const guesses = fetched.current?.turns.map(({ guess }) => guess);
      fetched.current = await api.call(({ games }) =>
        games[":id"].route.$post({ param: { id }, json: { state, guesses } }),
      );
    }
    return fetched.current;
  }, [id]);
}

/** The board of those who had the same puzzle. Null for a free game, which nobody else had. */
export function useOthers({ id, game, evil, language, day, challenge }: Game): Load<Leaderboard | null> {
  const { api } = useApp();
  const query = {
    game,
    evil: `${evil}`,
    language: knownLanguage(language),
    day: day ?? undefined,
    challenge: challenge ?? undefined,
  } as const;
  return useLoad(
    async () => (day || challenge ? api.call(({ leaderboard }) => leaderboard.$get({ query })) : null),
    [id],
  );
}
