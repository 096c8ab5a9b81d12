import { useLocation } from "preact-iso";
import { useEffect } from "preact/hooks";
import { useApp } from "../../app/app";
import { createConnection } from "./connection";

/** Keeps a player present in their room from another screen, and takes them back when its next round starts. */
export function useRecall(code: string | null | undefined): void {
  const { api } = useApp();
  const { route } = useLocation();
  useEffect(() => {
    if (!code) return undefined;
    const connection = createConnection(api, code);
    const stopWatching = connection.watch();
    const stopListening = connection.room.subscribe((room) => {
      if (room?.phase === "playing" && room.players.some(({ isYou, status }) => isYou && status === "playing"))
        route(`/r/${code}`, true);
    });
    return () => {
      stopListening();
      stopWatching();
    };
  }, [code]);
}
