// Any game's parts, with those that only sets and rooms play. Nothing else imports this, so only they load those.
import { playOf, type ListedGame } from ".";
import type { GameName } from "../../worker/api";
import type { BoardPart, GameOf, GridPart, TypedPart } from "./contract";
import { detailsOf } from "./details";
import { SCORES_IN_TRIES } from "./shared/details";
import { spell } from "./spell";

const TYPED = { spell } satisfies { [Name in Exclude<GameName, ListedGame>]: TypedPart<GameOf<Name>> };

/** The caller must give these parts only games of the same name. */
export const typedPartOf = (game: GameName): TypedPart | undefined =>
  (TYPED as Partial<Record<GameName, unknown>>)[game] as TypedPart | undefined;

export const boardPartOf = (game: GameName): BoardPart => typedPartOf(game) ?? playOf(game);

export const gridPartOf = (game: GameName): GridPart => typedPartOf(game) ?? detailsOf(game);

/** What a game's score counts. */
export const unitOf = (game: GameName): string =>
  (typedPartOf(game) ? SCORES_IN_TRIES : detailsOf(game).scores).heading;
