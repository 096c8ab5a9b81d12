// The limits that a player or teacher can meet. A length counts characters.

export const LONGEST_NAME = 20;
/** In a set or a room. */
export const LONGEST_PUPIL_NAME = 40;
export const LONGEST_GROUP_NAME = 40;

/** On a leaderboard or a ladder. */
export const LISTED_PLAYERS = 10;

export const MOST_MEMBERS = 100;
export const MOST_GROUPS = 20;

export const MOST_SETS = 100;
export const MOST_PUPILS = 500;

export const LONGEST_TITLE = 80;

/** In a set, or added to a calendar at once. */
export const MOST_WORDS = 200;
export const MOST_CALENDAR_WORDS = 1000;
/** Until a calendar's first day. */
export const MOST_DAYS_AHEAD = 366;
/** A position in the word must fit in a 32-bit number. */
export const LONGEST_PHRASE = 30;
/** A word as it is written, with its alternatives. */
export const LONGEST_SPELLING = 60;
export const LONGEST_HINT = 140;

export const LONGEST_LINE = 140;

/** Of a request's body. */
export const MOST_KILOBYTES = { usual: 16, list: 256 };

export const takesList = (path: string): boolean => /^\/api\/sets(\/preview|\/check|\/\w+\/words)?$/.test(path);

export const MOST_IN_ROOM = 100;
export const ROOM_ROUNDS = { least: 1, most: 20, usual: 5 };
/** For a round of a race, or for each vote. */
export const ROOM_SECONDS = { least: 1, most: 900, race: 120, vote: 30 };
