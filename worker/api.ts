// All that the page knows of the Worker. Types only, so that no word or rule can reach the browser.
export type { AppType } from ".";
export type { GameName, GameWith } from "./engine/games";
export type { Difficulty } from "./engine/games/contract";
export type { Status } from "./engine/games/contract";
export type { Mark } from "./engine/games/tiles/marks";
export type { Mode } from "./engine/games/variant";
export type { Group, Member } from "./features/groups/groups";
export type { Leaderboard } from "./features/leaderboards/leaderboard";
export type { FailureCode } from "./common/failure";
export type { Offer } from "./match/lengths";
export type { SolverGame, TurnReview } from "./match/review";
export type { StartRequest } from "./features/play/settings";
export type { Game } from "./match/view";
export type { Ladder } from "./features/leaderboards/ladder";
export type { ArchiveDay } from "./features/profile/archive";
export type { PlayedDaily } from "./features/profile/set-dailies";
export type { Today } from "./features/profile/profile";
export type { Brought, Stats } from "./results/stats";
export type { Strict } from "./engine/search/position";
export type { Choices as ListChoices } from "./engine/words/list-reader";
export type { Measure } from "./engine/search/review";

export type { LanguageCode, SetLanguage } from "./words/languages";

export type { Calendar, CalendarChange, CalendarDay, DailySet } from "./features/sets/calendar/making";
export type { OpenedSet, Progress, SetCover } from "./features/sets/joining";
export type { OwnSet } from "./features/sets/making";
export type { TableRow } from "./features/sets/pupil-store";
export type { TablePage } from "./features/sets/results";
export type { SetHead, SetSummary } from "./features/sets/store";

export type { News, SanctionNotice } from "./features/players/notices";

export type { Languages } from "./features/players/languages";

export type { KeyChange } from "./features/desk/key-change";
export type { Reports } from "./features/desk/reports";
export type { Sanction } from "./features/desk/sanctions";
export type { Schedule } from "./features/desk/schedule";
export type { Guess, Suggestions } from "./features/desk/suggestions";
export type { Usage } from "./features/desk/usage";

export type { Room, RoomPlayer } from "./features/rooms/view";
