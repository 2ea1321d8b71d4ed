/** Which of the notebook's figures are true of the board as it is shown. */

import type { Board } from "../cards/kinds.ts";
import { neutralOf } from "../cards/knight.tsx";
import { neutralIn } from "../sight.ts";
import type { Choice } from "./choice.ts";

/** A region's figures, with the neutral cubes if they are about to be sent there. */
export function oddsIn(region: string, { view, notebook }: Board, { confirming, regions }: Choice) {
  const coming = confirming && regions.at(-1) === region && neutralOf(confirming);
  return {
    neutral: coming || neutralIn(region, view),
    losses: notebook?.[coming ? "knight_losses" : "losses"][region],
    outbreaks: notebook?.[coming ? "knight_outbreaks" : "outbreaks"][region],
  };
}

/** Rounded, but never to a certainty that it is not. */
export function percent(chance: number): string {
  const certain = Math.min(chance, 1 - chance) < 1e-9;
  const rounded = Math.round(100 * chance);
  return `${certain ? rounded : Math.max(1, Math.min(99, rounded))}%`;
}
