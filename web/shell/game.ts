/** What a game gives the shell, and what the shell gives its board. The page knows no rules. */

import type { ComponentChildren, ComponentType } from "preact";
import type { GameEvent, NewTable, Placing, Resignation, Result, Setup, View } from "./protocol.ts";

/** Reads an entry of a catalogue when it is shown, so that it follows the page's language. */
export type Phrase = () => string;

/** A game's own shapes of set, view, event, notebook and secrets. */
export interface Shapes {
  set: unknown;
  view: View;
  event: GameEvent;
  notebook: unknown;
  secrets: unknown;
}

/** What any sentence about a table needs. */
export interface Context<G extends Shapes> {
  setup: Setup<G["set"]>;
  /** Each seat's name, ready to show. */
  names: string[];
  /** The viewing seat; null for a spectator. */
  seat: number | null;
  /** Who gave up and left the rest to a bot. */
  resignations: Resignation[];
  /** Who came where, as soon as the server knows; the events that lead there may be yet to show. */
  placing: Placing | null;
}

export interface BoardProps<G extends Shapes> extends Context<G> {
  tableId: string;
  view: G["view"];
  /** The events shown so far. */
  events: G["event"][];
  /** The event being animated. `view` is from before it. */
  showing: G["event"] | null;
  /** The view as `showing` leaves it, or else `view`. */
  after: G["view"];
  /** Empty while it is not this seat's move, a move is on its way, or events are being shown. */
  moves: string[];
  /** Those of `moves` that cannot be undone, and so take a confirming tap. */
  binding: string[];
  /** The seats that the game waits for. */
  waiting: number[];
  /** Whether this seat may send its whole answer now, in a phase that all answer at once. */
  answering: boolean;
  pending: string[] | null;
  result: Result | null;
  /** What was hidden: at the end, and in a replay with all secrets open. */
  secrets: G["secrets"] | null;
  /** This seat's odds, while the notebook is open. They may be a move behind `view`. */
  notebook: G["notebook"] | null;
  /**
   * A move to point at: a hint, a lesson's next step, or the review's better move. Where a lesson
   * wants several moves to be sent together, it is all of them, one move a line.
   */
  suggestion: string | null;
  /** A tip, a hint or the like, for the board to place by its prompt. Null on a wide screen. */
  note: ComponentChildren;
  /** Sends one move, or several as a whole. The shell shows any refusal. */
  play(...moves: string[]): void;
  /**
   * Shows what a tapped card, symbol or counter means. With the `move` that the tap would have made,
   * the rules' reason against it comes first.
   */
  explain(title: string, text: string, move?: string): void;
}

export interface EndingProps<G extends Shapes> extends Context<G> {
  view: G["view"];
  events: G["event"][];
  result: Result;
  placing: Placing;
  secrets: G["secrets"];
}

/** A guided first game on a fixed deal. The learner follows `script`, and so do the bots. */
export interface Lesson {
  players: number;
  seat: number;
  /** A set of the lesson's own, in place of the built-in one. */
  set?: unknown;
  deal: unknown;
  script: string[];
  /** The verbs of moves that the board sends together with the move before. */
  joined?: string[];
  /** What to say once this many moves have been played. */
  notes: Record<number, Phrase>;
  /** The tool that each of these notes speaks of: `notebook`, `log`, `hint` or `undo`. */
  tools?: Record<number, string>;
}

export interface ChooserProps<G extends Shapes> {
  setup: Setup<G["set"]>;
  /** The name of whoever chooses. */
  player: string;
  /** The ready-made choices. The first is for a seat that makes none. */
  offered: unknown[];
  /** This seat's, or in a rematch the one from the last game; else null. */
  choice: unknown;
  /** Whether the seat has chosen for this game. */
  settled: boolean;
  /** Whether someone may start the game before it has. */
  mayBePassedOver: boolean;
  choose(choice: unknown): Promise<void>;
}

export interface OptionProps {
  /** Undefined while the option is at its default. */
  value: unknown;
  /** Whether the reader may only look. */
  disabled?: boolean;
  onChange(value: unknown): unknown;
}

export interface Tip {
  id: string;
  text: string;
}

export interface GamePage<G extends Shapes = Shapes> {
  /** Fills the table's stage: the prompt line, the seats, the board and the player's own cards. */
  Board: ComponentType<BoardProps<G>>;
  /** Why the game ended as it did, with its secrets open. */
  Ending: ComponentType<EndingProps<G>>;
  /** `view` is there once the game is dealt. */
  Rules: ComponentType<{ setup: Setup<G["set"]>; view?: G["view"] }>;
  /** Advice on the set that is offered first. */
  Strategy?: ComponentType<{ setup: Setup<G["set"]> }>;
  /** The game in five pictures, for the lobby. */
  primer(setup: Setup<G["set"]>): { Picture: ComponentType; text: Phrase }[];
  /** The labels of its switches. */
  options: Record<string, Phrase>;
  /** How each of its other options is chosen and shown, wherever a table is set up. */
  optionChoosers?: Record<string, ComponentType<OptionProps>>;
  /** For a game whose seats may choose something in secret before the deal. */
  choice?: { title: Phrase; Chooser: ComponentType<ChooserProps<G>> };
  /** By the name of the set that it teaches, or of its own. */
  lesson?(set?: string): Lesson;
  /** An event as a sentence for the log, or null to leave it out. */
  describe(event: G["event"], context: Context<G>): string | null;
  /** A move as words, for hints and the review. */
  describeMove(move: string, view: G["view"], context: Context<G>): string;
  /** How long an event is shown, in milliseconds; 0 to pass over it. */
  duration(event: G["event"]): number;
  /**
   * A one-line tip for a first game. The shell shows each id once, for as long as it is returned.
   * Where several apply, `isNew` tells those that no earlier prompt has shown.
   */
  tip(view: G["view"], moves: string[], set: G["set"], isNew: (id: string) => boolean): Tip | null;
}

export interface WorkshopProps {
  /** The built-in set that the player has chosen to play, where the game has several. */
  builtIn?: string;
  /** The id in a designer's link, if the page was opened by one. */
  shared?: string;
  /** Opens a game against a bot, or a lobby, with this set. The shell shows any refusal. */
  play(set: Pick<NewTable, "set" | "shelved">, against: "bots" | "friends"): Promise<void>;
  /** Opens the replay of a finished game's record. */
  watch(record: unknown): Promise<void>;
}

/** What the home page needs of a game; the rest loads when it is played. */
export interface GameEntry {
  name: string;
  title: Phrase;
  blurb: Phrase;
  Cover: ComponentType;
  /** Its built-in sets if it has several, the best first. */
  sets?: { name: string; title: Phrase; blurb: Phrase; hasStrategy?: boolean }[];
  // deno-lint-ignore no-explicit-any
  load(): Promise<GamePage<any>>;
  /** The page on which this game's sets are designed, if it has one. */
  workshop?(): Promise<ComponentType<WorkshopProps>>;
}
