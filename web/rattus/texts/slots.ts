/** What the sentences are given. */

export type Who = { who: string };
export type Where = { where: string };
export type Count = { count: number };
export type Journey = { from: string; to: string };
export type Slot = { slot: number };
export type Face = { face: string };
export type Card = { card: string };
export type Goal = { to: string };
export type Regions = { regions: string[] };
export type Faces = { faces: string[] };
export type Pair = Record<"first" | "second", Who & Where>;
export type Cards = { cards: string[] };
