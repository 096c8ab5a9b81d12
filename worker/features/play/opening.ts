import type { GameKey, GameRecord } from "../../match/record";
import type { StartRequest } from "./settings";

/** What a word source settles about a new game. */
export type Terms = Pick<GameRecord, "source" | "id" | "ranked" | "length"> & Partial<GameRecord>;

/** `id` is there to be used by a game that is not the player's one attempt at something. */
export type Opening = GameKey & { request: StartRequest };
