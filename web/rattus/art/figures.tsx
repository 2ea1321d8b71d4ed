/** The rat and the plague doctor, for use inside an SVG. */

import { INK, IVORY } from "./palette.ts";

/** Faces left, in a box of 100 × 60. */
export function Rat({ fill, eye }: { fill: string; eye: string }) {
  return (
    <g>
      <path
        d="M77 38C93 39 99 50 88 55 77 60 58 52 42 58"
        fill="none"
        stroke={fill}
        stroke-width="3"
        stroke-linecap="round"
      />
      <path
        fill={fill}
        d="M3 37C9 31 16 25 24 23 21 16 26 11 31 13 35 15 35 19 34 22 41 11 56 6 68 13 78 19 82 31 80 40 79 45 75 48 69 48H54C54 45 58 44.5 61 44 54 44.5 47 44 41 42L37 48H26C26 45.5 30 45 32 44.500L31 41C22 42 11 42 3 37Z"
      />
      <path d="M9 37 1 43M10 38 6 46M8 34 1 29" stroke={fill} stroke-width=".9" />
      <circle cx="18" cy="31" r="2" fill={eye} />
      <path d="M27 21C25 17 28 15 30 17" fill="none" stroke={eye} stroke-linecap="round" />
    </g>
  );
}

/** Faces left, in a box of 60 × 90. */
export function Doctor({ halo = "#d5e39a" }: { halo?: string }) {
  return (
    <g stroke={INK} stroke-width="1.2" stroke-linejoin="round">
      <path
        fill="#231c26"
        stroke={halo}
        stroke-width="3.5"
        paint-order="stroke"
        d="M25 4H43L45 15Q57 16 57 20 54 23 45 23L46 34Q53 40 52 50L56 83Q35 92 12 83L19 50Q18 42 24 36L23 33Q12 35 3 42 6 29 20 23 12 23 11 20 12 16 23 15Z"
      />
      <path
        fill="#3b3140"
        stroke="none"
        d="M24 37Q34 43 46 35 52 41 51 50 35 57 20 50 19 42 24 37Z"
      />
      <path fill="none" stroke="#4d4254" d="M27 57 24 84M36 58V86M44 57 47 84" />
      <path fill="#9c2b1e" stroke="none" d="M24 11H44.300L45 15.500Q34 18 23 15.500Z" />
      <path fill={IVORY} d="M22 23Q31 25 38 24 39 33 30 35L23 33Q12 35 3 42 6 29 22 23Z" />
      <path fill="none" stroke-width=".8" d="M7 38Q15 31 24 30" />
      <circle cx="30" cy="28.5" r="3" fill="#b9d43f" />
      <circle cx="33" cy="43" r="1.8" fill="#c9a24a" stroke="none" />
    </g>
  );
}
