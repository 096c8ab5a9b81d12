import { PLAYER_CHANGED, store } from "../ui/storage";

/** After the player has changed: forgets the old one's games, and loads the page anew so that nothing of them stays. */
export function startAfresh(path: string): void {
  store("games", []);
  store("set-draft", null);
  store(PLAYER_CHANGED, Math.random());
  location.replace(path);
}
