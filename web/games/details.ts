// Apart from the list of games, so that none of this is in the first load.
import type { ListedGame } from ".";
import type { GameName } from "../../worker/api";
import type { AnyDetails, Details } from "./contract";
import hangman from "./hangman/details";
import quartet from "./quartet/details";
import tiles from "./tiles/details";

const DETAILS = { tiles, hangman, quartet } satisfies { [Name in ListedGame]: Details<Name> };

/** For a listed game. The caller must give these parts only games of the same name. */
export const detailsOf = (game: GameName): AnyDetails => DETAILS[game as ListedGame] as AnyDetails;
