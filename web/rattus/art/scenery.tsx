/** The palace, the plague piece and the chart's ornaments. */

import { Doctor } from "./figures.tsx";
import { GOLD, INK } from "./palette.ts";

export function PlaguePiece() {
  return (
    <svg class="rattus-doctor" viewBox="0 0 60 90" aria-hidden="true">
      <Doctor />
    </svg>
  );
}

/** In a box of 60 × 56, for use inside an SVG. */
export function Castle() {
  return (
    <g stroke={INK} stroke-width="1.4" stroke-linejoin="round">
      <path fill={GOLD} d="M30 12V2L39 4.5 30 7" />
      <path fill="#e6d9bb" d="M22 23H38V40H22Z" />
      <path
        fill="#f3e9d0"
        d="M14 34H19V37H23V34H28V37H32V34H37V37H41V34H46V54H14ZM4 28H16V54H4ZM44 28H56V54H44Z"
      />
      <path fill="#7b2d6e" d="M2 28 10 14 18 28ZM42 28 50 14 58 28ZM19 23 30 9 41 23Z" />
      <path fill="#4a3323" d="M25 54V47Q30 39 35 47V54Z" />
      <path stroke-width="2.2" stroke-linecap="round" d="M10 34V38M50 34V38M30 27V30" />
    </g>
  );
}

export function Palace() {
  return (
    <svg class="rattus-castle" viewBox="0 0 60 56" aria-hidden="true">
      <Castle />
    </svg>
  );
}

/** Radius 50 around the origin, in the chart's own inks. */
export function Compass() {
  const point = (angle: number, length: number) => (
    <g key={angle} transform={`rotate(${angle})`}>
      <path class="rattus-inked" d={`M0 0V${-length}L6-9Z`} />
      <path d={`M0 0V${-length}L-6-9Z`} />
    </g>
  );
  return (
    <g class="rattus-ornament">
      <circle r="36" fill="none" />
      <circle r="32" fill="none" stroke-width="4" stroke-dasharray="1 5.28" />
      {[45, 135, 225, 315].map((angle) => point(angle, 34))}
      {[0, 90, 180, 270].map((angle) => point(angle, 50))}
      <circle r="3" />
      <path class="rattus-inked" d="M0-64Q4-58 0-53-4-58 0-64ZM0-53Q7-60 7-54M0-53Q-7-60-7-54" />
    </g>
  );
}

/** About 60 wide around the origin. */
export function Ship() {
  return (
    <g class="rattus-ornament">
      <path
        fill="none"
        d="M0 8V-34M0-30-24 2M0-30 25 0M-34 20Q-28 15-22 20T-10 20 2 20 14 20 26 20 38 20"
      />
      <path class="rattus-inked" d="M0-35 12-32 0-29Z" />
      <path d="M-14-25H14Q19-13 14-1 0-5-14-1-9-13-14-25Z" />
      <path fill="none" d="M-4-25Q1-14-4-3M5-25Q10-14 5-3" />
      <path class="rattus-inked" d="M-27-1H-17V5H16V-3H28L20 16H-18Z" />
    </g>
  );
}

/** A range of peaks about 44 wide around the origin. */
export function Mountains() {
  return (
    <path
      class="rattus-relief"
      d="M-22 6-13-6-7 2M-10 7 0-10 10 7M7 1 13-6 22 6M0-10 1 0M3-4 4 3M-13-6-12 1M13-6 14 2"
    />
  );
}

/** Three firs about 30 wide around the origin. */
export function Forest() {
  return (
    <path
      class="rattus-relief"
      d="M-10 7V3M-14 3-10-7-6 3ZM0 3V-1M-4-1 0-11 4-1ZM10 8V4M6 4 10-6 14 4Z"
    />
  );
}
