/** The pieces that the Pied Piper's cards put on the map. They must read at 16 pixels. */

import type { VNode } from "preact";
import { GOLD, INK, IVORY } from "./palette.ts";

export type PieceKind = "bishop" | "nun" | "wall" | "potion";

interface Drawing {
  box: string;
  /** Also drawn beneath as a pale rim, which parts the piece from the map in either theme. */
  outline: string;
  fill: string;
  details: VNode;
}

const DRAWINGS: Record<PieceKind, Drawing> = {
  bishop: {
    box: "0 0 24 32",
    outline: "M12 1.5Q21 8 19.5 17L17 21 21 30H3L7 21 4.5 17Q3 8 12 1.5Z",
    fill: "#9b2f8a",
    details: (
      <>
        <path fill={GOLD} d="M5 17.5H19L17 21.5H7Z" />
        <path stroke={IVORY} stroke-width="2.4" d="M12 6.5V15M8.3 10.3H15.7" />
      </>
    ),
  },
  nun: {
    box: "0 0 24 32",
    outline: "M12 2Q20 2 20 12L22 30H2L4 12Q4 2 12 2Z",
    fill: "#20222e",
    details: (
      <g stroke="none">
        <path fill="#fff" d="M6.5 7.5Q12 5 17.5 7.5V16L18 22Q12 27 6 22L6.5 16Z" />
        <ellipse cx="12" cy="13.5" rx="3.6" ry="4.2" fill="#e2a777" />
      </g>
    ),
  },
  wall: {
    box: "0 0 32 24",
    outline: "M2 22V3H8.5V8H12.8V3H19.2V8H23.5V3H30V22Z",
    fill: "#aeb4ba",
    details: (
      <path
        stroke-width="1"
        d="M2 12.5H30M2 17H30M11 12.5V17M21 12.5V17M16 17V22M6 17V22M26 17V22"
      />
    ),
  },
  potion: {
    box: "0 0 24 28",
    outline: "M8 2H16V10A8.7 8.7 0 1 1 8 10Z",
    fill: "#35e0b0",
    details: (
      <>
        <path fill="#a9743c" d="M8 2H16V7H8Z" />
        <path stroke="#fff" stroke-width="2" d="M7.5 18Q7.5 15 10 14" />
      </>
    ),
  },
};

/** `count` is written on it when there are several. */
export function Piece({ kind, count = 1 }: { kind: PieceKind; count?: number }) {
  const { box, outline, fill, details } = DRAWINGS[kind];
  return (
    <span class={`rattus-piece rattus-${kind}`} aria-hidden="true">
      <svg viewBox={box} fill="none" stroke={INK} stroke-width="1.4" stroke-linejoin="round">
        <path d={outline} stroke={IVORY} stroke-width="4" />
        <path d={outline} fill={fill} />
        {details}
      </svg>
      {count > 1 && <b>{count}</b>}
    </span>
  );
}
