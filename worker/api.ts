// All that the page knows of the Worker. Types only, so that no word or rule can reach the browser.
export type { AppType } from ".";
export type { GameName, GameWith } from "./games";
export type { Difficulty } from "./games/contract";
export type { Status } from "./games/progress";
export type { Mark } from "./games/tiles/marks";
export type { Mode } from "./games/variant";
export type { Group, Member } from "./groups/groups";
export type { Leaderboard } from "./leaderboards/leaderboard";
export type { FailureCode } from "./platform/failure";
export type { Offer } from "./play/lengths";
export type { Route, TurnReview } from "./play/review";
export type { StartRequest } from "./play/settings";
export type { Game } from "./play/view";
export type { Ladder } from "./leaderboards/ladder";
export type { ArchiveDay } from "./profile/calendar";
export type { Today } from "./profile/profile";
export type { Stats } from "./results/stats";
export type { Strict } from "./search/position";
export type { Measure } from "./search/review";

export type { LanguageCode } from "./words/languages";

export type { Progress, SetCover } from "./sets/joining";
export type { OwnSet } from "./sets/making";
export type { SetResults } from "./sets/results";

export type { KeyChange } from "./operator/key-change";
export type { Reports } from "./operator/reports";
export type { Sanction } from "./operator/sanctions";
export type { Schedule } from "./operator/schedule";
export type { Usage } from "./operator/usage";
