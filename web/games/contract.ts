// What a game gives the page: a `GameDefinition` with all that play needs, and `Details` for the screens that come later.
import type { Signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Game, GameName, GameWith, Offer, TurnReview } from "../../worker/api";
import type { Alphabet } from "../text/alphabet";
import type { KeyState } from "../ui/keyboard";

export type GameOf<Name extends GameName> = Extract<Game, { game: Name }>;

export type BoardProps<Played = Game> = {
  /** Undefined until the first reply. */
  game?: Played;
  /** Guesses that are waiting for their replies. */
  waiting: string[];
  draft: string;
  /** A word that was refused while `draft` was being typed. */
  setAside: string;
  refused: boolean;
  /** The welcome is open, and is giving the rules. */
  isWelcoming: boolean;
};

/** What a key or a paste acts on. */
export type Typing = {
  /** Undefined until the first reply. */
  game?: Game;
  alphabet: Alphabet;
  draft: Signal<string>;
  waiting: string[];
  submit(guess: string): void;
  refuse(reason: string): void;
};

/** How keys become guesses. It is given only the alphabet's letters, ENTER and BACKSPACE. */
export type Input = {
  /** Its moves are single letters. */
  isByLetter?: true;
  /** The keys of a layout that it uses. */
  keys(layout: string): string;
  press(typing: Typing, key: string): void;
  /** Takes all of the letters or none. */
  paste(typing: Typing, letters: string): void;
};

/** What shows a game, however its moves are made. */
export type BoardPart<Played = Game> = {
  Board: FunctionComponent<BoardProps<Played>>;
  /** The game in a few lines, for a first visit. */
  Welcome: FunctionComponent;
  /** How many words are hidden. */
  wordCount: number;
  /** How much is left to spend, or how the game was won, or that it all was spent. */
  standing(game: Played): string;
};

/** All that is needed to make moves with the page's own keys. */
export type PlayPart<Played = Game> = BoardPart<Played> & {
  input: Input;
  /** The CSS length below which its letters would be too small to read. */
  leastHeight?(game: Played): string;
  /** What is known of each letter that has been guessed. */
  keyStates(game: Played): Record<string, KeyState>;
  /** The latest turn, for a screen reader. */
  speak(game: Played, alphabet: Alphabet): string;
};

export type SheetProps<Played = Game> = BoardProps<Played> & {
  game: Played;
  /** The word, where the player has been told it already. */
  known?: string;
  onDraft(text: string): void;
  onEnter(): void;
};

/** All that the page has of a game that is written in a text field. Only sets and rooms play one. */
export type TypedPart<Played = Game> = BoardPart<Played> &
  GridPart & {
    /** The board with its field. */
    Sheet: FunctionComponent<SheetProps<Played>>;
    /** The latest turn, for a screen reader. */
    speak(game: Played): string;
  };

export type GridPart = Pick<DetailsPart, "Grid" | "gridSize">;

/** Free play's settings as its address holds them. An empty one is the default. */
export type FreeSettings = Record<"length" | "difficulty" | "limit", string>;

export type SetUpProps = { offer: Offer; settings: FreeSettings; change(settings: Partial<FreeSettings>): void };

/** The words for a game's score, on leaderboards and in stats. */
export type ScoreWording = {
  heading: string;
  order: string;
  yours(score: number): string;
  average: string;
  /** How many won a daily as if they knew the answer. */
  perfectWins(count: number): string;
  winsChart: string;
  winnersChart: Record<"today" | "day" | "challenge", string>;
};

/** What the result and the other screens show of a game. */
export type DetailsPart<Played = Game> = {
  /** Its section of the rules. */
  Rules: FunctionComponent;
  /** Its settings in free play. */
  SetUp: FunctionComponent<SetUpProps>;
  scores: ScoreWording;
  /** Of the rows for scores from 0 to the limit, those that a win can have. */
  statsRows<Row>(rows: Row[]): Row[];
  /** A shared result's score, such as "4/8", with its unit if it needs one. */
  shareScore?(score: string): string;
  /** The lines of a shared result: G, Y and - each become a square. */
  shareRows(game: Played): string[];
  /** A group member's result, from the same `grid` as a game has. */
  Grid: FunctionComponent<{ grid: string[] }>;
  /** How many squares a full `Grid` takes, for one that is watched as it fills. */
  gridSize(board: { length: number; limit: number }): { columns: number; rows: number };
};

/** A win leaves nothing to find, though one word still fits it. */
export const isWinningTurn = ({ status, turns }: Pick<Game, "status" | "turns">, index: number): boolean =>
  status === "won" && index === turns.length - 1;

export type MoveProps<Played = Game> = { game: Played; index: number };

export type ReviewProps<Played = Game> = MoveProps<Played> & { review: TurnReview };

export type ReviewPart<Played = Game> = {
  /** A turn on one line of a table. */
  Move: FunctionComponent<MoveProps<Played>>;
  /** A turn in detail. */
  Card: FunctionComponent<ReviewProps<Played>>;
};

type Extra = "adversary" | "dictionary" | "strict" | "challenges" | "review";

/** `Fields` are required if the Worker's game has that extra, and otherwise forbidden. */
type With<Name extends GameName, Part extends Extra, Fields> =
  Name extends GameWith<Part> ? Fields : { [Key in keyof Fields]?: never };

export type GameDefinition<Name extends GameName> = { title: string; play: PlayPart<GameOf<Name>> } & With<
  Name,
  "adversary",
  { evilTitle: string }
> &
  With<Name, "dictionary", { dictionary: true }> &
  With<Name, "strict", { strict: true }> &
  With<Name, "challenges", { challenges: true }>;

export type Details<Name extends GameName> = DetailsPart<GameOf<Name>> &
  With<Name, "review", { review: ReviewPart<GameOf<Name>> }>;

/** As seen by code that does not know which game it has. */
export type AnyDefinition = {
  title: string;
  /** A game that is `typed` has a `TypedPart` instead. */
  play?: PlayPart;
  typed?: true;
  evilTitle?: string;
  dictionary?: true;
  strict?: true;
  challenges?: true;
};

export type AnyDetails = DetailsPart & { review?: ReviewPart };
