/** What the page knows of a move, of an event and of a class card. */

import type { BoardProps, Context } from "../../shell/game.ts";
import type { PieceKind } from "../art/pieces.tsx";
import type { Likeness } from "../art/portraits.tsx";
import type { FaceSymbol, Phase, RattusEvent, RattusShapes, RattusView, Spot } from "../wire.ts";

export type Table = Context<RattusShapes>;
export type Board = BoardProps<RattusShapes>;

export type TapKind = "card" | "region" | "slot" | "seat" | "option";
/** A seat stands for its cube in the last region, and an option is a button for a whole move. */
export type Tap = `${TapKind}:${string}`;

/** How far the taps of a move have got. */
export interface Progress {
  regions: string[];
  slots: number[];
  seats: number[];
  /** What the next tap picks; null when there is nothing to pick. */
  step: TapKind | "confirm" | null;
}

export type NameOf = (region: string) => string;

/** Each function is given the move's words after the verb. */
export interface MoveKind {
  /** The moves of this kind. A card's kinds are tried before those that need no card. */
  form: RegExp;
  /** The one phase in which they are, if they are of another kind elsewhere. */
  phase?: Phase;
  /** A bare `option` is the move's own button. */
  taps(words: string[], phase: Phase): (Tap | "option")[];
  /** Other taps that make the same move, such as its two regions in the other order. */
  otherWays?(words: string[]): (Tap | "option")[][];
  describe(words: string[], nameOf: NameOf, table: Table & { view: RattusView }): string;
  /** The label of the move's own button. */
  button?(words: string[], view: RattusView, nameOf: NameOf): string;
  /** Whether that button is pressed for the player when there is no other. */
  skipsLoneOption?: boolean;
  /** Whether it takes a confirming tap even where it could be undone. */
  alwaysConfirmed?: boolean;
  /** What to say while it waits for its confirming tap, in place of what follows it. */
  warning?(words: string[], board: Board): string | null | undefined;
  /** The regions that it concerns without naming them, which stand out meanwhile. */
  marks?(board: Board): string[];
  /** Whether its region stays open, with its tokens and odds, while it waits. */
  closeUp?: boolean;
}

/** What every kind of move of the plague piece has. */
export const SENDING = { closeUp: true, alwaysConfirmed: true, skipsLoneOption: true };

/** A piece that crosses the board, between the elements with these `data-anchor`s. */
export interface Flight {
  from: string;
  to: string;
  piece: "rat" | PieceKind | { seat: number; cubes: number } | { emblem: FaceSymbol };
}

export const fromReserve = (seat: number, region: string, cubes: number): Flight => ({
  from: `seat:${seat}`,
  to: `region:${region}`,
  piece: { seat, cubes },
});

export interface Narration extends Table {
  /** The name of the event's seat. */
  who: string;
  nameOf: NameOf;
}

export interface EventKind<E> {
  /** Its line in the log; none leaves it out. */
  describe?(event: E, narration: Narration): string;
  /** How long it is shown, in milliseconds; none passes over it. */
  duration?: number | ((event: E) => number);
  flights?(event: E): Flight[];
  /** The tokens that it turns or looks at, each with its id if this seat is shown it. */
  spots?(event: E): (Spot & { token?: string })[];
}

export type EventKinds = { [T in RattusEvent["type"]]?: EventKind<RattusEvent & { type: T }> };

export interface ClassCard extends Pick<Likeness, "Figure"> {
  /** Whether it may be played several times in a row. */
  repeats?: boolean;
  moves: MoveKind[];
  events: EventKinds;
  /** The prompt once it is tapped, and in the phase that has its name. */
  prompt(progress: Progress, board: Board): string;
  /** How to use it when it is ready, and yet is not tapped. */
  howToUse?(board: Board): string;
  /**
   * Why a region is not lit, after these. The server is asked instead, unless the card's taps come in
   * another order than its move's words.
   */
  whyUnlit?(region: string, before: string[], board: Board): string;
  /** What its explanation says of the position, if anything. */
  status?(board: Board): string | false;
  /** The cubes that lie on it, by seat. */
  cubes?(view: RattusView): number[];
  /** Whether its two regions are linked ones, so that the links stand out. */
  followsLinks?: boolean;
  /** Whether it lights up for an event that is not one of its own. */
  causes?(event: RattusEvent): boolean;
}
