/** Reading a table's option `cards`. */

import { CARD_IDS, isBase } from "./cards/index.ts";
import { type Card, type Mix, MIXES } from "./wire.ts";

/** `own` stands for a list of six. */
export type Way = "base" | Mix | "classes" | "random" | "own";

export const WAYS: Way[] = ["base", ...Object.keys(MIXES) as Mix[], "classes", "random", "own"];

export const wayOf = (option: unknown): Way =>
  Array.isArray(option) ? "own" : WAYS.find((way) => way === option) ?? "base";

/** Its six cards as they are laid out, or null if the deal draws them. */
export function cardsOf(option: unknown): Card[] | null {
  const way = wayOf(option);
  if (way === "classes" || way === "random") return null;
  if (way === "base") return CARD_IDS.filter(isBase);
  const six: readonly Card[] = way === "own" ? option as Card[] : MIXES[way];
  return CARD_IDS.filter((card) => six.includes(card));
}
