/** Rat tokens: discs of radius 50 around the origin. */

import type { Face } from "../set.ts";
import { Seal } from "./emblems.tsx";
import { Rat } from "./figures.tsx";
import { INK, IVORY, TINTS } from "./palette.ts";

/** A token that is known to be a starting token has a back of its own colour. */
export function Back({ original }: { original?: boolean }) {
  return (
    <>
      <circle r="48" fill={original ? "#5c2320" : "#2b2326"} stroke="#120d0c" stroke-width="4" />
      <circle r="42" fill="none" stroke="#c9a24a" stroke-width="2.5" />
      <g transform="translate(-37 -25) scale(.76)">
        <Rat fill="#eadfc4" eye="#a82a1c" />
      </g>
    </>
  );
}

/** The limit, with the symbols around it. On a `small` token they are dots of their colours. */
export function Front({ face, small }: { face: Face; small?: boolean }) {
  const count = face.symbols.length;
  const step = Math.min(count > 4 ? 51 : 60, 360 / count);
  const size = Math.min(count > 4 ? 1.1 : 1.25, step / 44);
  const lift = count > 4 ? 0 : small ? 6 : 10;
  return (
    <>
      <circle r="48" fill={IVORY} stroke={INK} stroke-width="4" />
      <text
        class="rattus-limit"
        y={(small ? 21 : 15) - lift}
        font-size={small ? 62 : 44}
        fill={INK}
      >
        {face.limit}
      </text>
      {face.symbols.map((symbol, index) => {
        const angle = (index - (count - 1) / 2) * step * Math.PI / 180;
        const reach = small ? 37 : 44.5 - 12 * size;
        const at = `translate(${reach * Math.sin(angle)} ${reach * Math.cos(angle)})`;
        return (
          <g key={index} transform={`${at} scale(${size})`}>
            {small ? <circle r="8" fill={TINTS[symbol]} /> : <Seal symbol={symbol} />}
          </g>
        );
      })}
    </>
  );
}

interface TokenProps {
  /** Null for a token that lies face down. */
  face: Face | null;
  original?: boolean;
  small?: boolean;
}

export function Token({ face, original, small }: TokenProps) {
  return (
    <svg class="rattus-token" viewBox="-50 -50 100 100" aria-hidden="true">
      {face ? <Front face={face} small={small} /> : <Back original={original} />}
    </svg>
  );
}
