/** The symbols on the tokens' faces and the cards. */

import type { FaceSymbol } from "../wire.ts";
import { IVORY, TINTS } from "./palette.ts";

/** Each fits a circle of radius 10 around the origin. */
const PATHS: Record<FaceSymbol, string> = {
  king: "M-6.5 3-8-5.5-3.5-1.5 0-8 3.5-1.5 8-5.5 6.5 3ZM-6.5 4.200H6.500V6.400H-6.500Z",
  knight:
    "M0-7.500Q3-5.5 6.8-5.800V0Q6 6 0 9-6 6-6.8 0V-5.800Q-3-5.5 0-7.500ZM-1-4.500V-1.500H-4.500V.5H-1V6H1V.5H4.500V-1.500H1V-4.500Z",
  merchant:
    "M-4.2-8-1.5-7 0-8.2 1.5-7 4.2-8 2.2-4.500H-2.200ZM-2.4-3.400H2.400Q7.5 0 7 4 6.5 7.6 0 7.600T-7 4Q-7.5 0-2.4-3.400ZM0-.4-2.2 2.5 0 5.4 2.2 2.500Z",
  monk:
    "M-2.6-8.500H2.600L1.6-3.6 6.8-4.600V.6L1.6-.4 2.8 8.500H-2.800L-1.6-.4-6.8.6V-4.600L-1.6-3.600Z",
  peasant:
    "M0-9.300Q3-6 0-3.2-3-6 0-9.300ZM-.4-.2Q-5.5-.5-5.5-5.5-1-4.8-.4-.2ZM.4-.2Q5.5-.5 5.5-5.5 1-4.8.4-.2ZM-.8 5Q-6 4.5-6-.6-1.5 0-.8 3ZM.8 5Q6 4.5 6-.6 1.5 0 .8 3ZM-.8 0H.8V9H-.8Z",
  witch:
    "M-4.2 1Q-3-7 2-8.500L6-5.5 2.5-5.2 4.2 1ZM-4.6 2.200H4.600Q9 3 8.8 4.6 0 9-8.8 4.6-9 3-4.6 2.200Z",
  majority: "M-7.4 6V0H-3.200V6ZM-2.2 6V-8H2.200V6ZM3.2 6V-2.500H7.400V6Z",
  all:
    "M0-8Q7-8 7-1.5 7 2 4 3.200V7.200H1.900V5H.9V7.200H-.9V5H-1.900V7.200H-4V3.200Q-7 2-7-1.5-7-8 0-8ZM-2.9-3.200A2 2 0 1 0-2.9.8 2 2 0 1 0-2.9-3.200ZM2.9-3.200A2 2 0 1 0 2.9.8 2 2 0 1 0 2.9-3.200ZM0 1-1 3H1Z",
};

/** A disc of radius 12 around the origin, for use inside an SVG. */
export function Seal({ symbol }: { symbol: FaceSymbol }) {
  return (
    <>
      <circle r="11.6" fill={TINTS[symbol]} stroke={IVORY} stroke-width=".8" />
      <path d={PATHS[symbol]} fill={IVORY} fill-rule="evenodd" />
    </>
  );
}

export function Emblem({ symbol }: { symbol: FaceSymbol }) {
  return (
    <svg class="rattus-emblem" viewBox="-12 -12 24 24" aria-hidden="true">
      <Seal symbol={symbol} />
    </svg>
  );
}
