/** Pictures for the cards of the built-in sets, on a 64 × 48 canvas. Any other card has a glyph. */

import { lookUp } from "../terms.ts";

const INK = "#2a2130";
const LINEN = "#f6efdf";
const GOLD = "#e8bc4f";
const FLAME = "#ff9a3c";
const RED = "#cf4b43";
const WOOD = "#a06a3e";
const FUR = "#8d89a6";
const STEEL = "#bcc5cf";
const GLASS = "#c9b0f2";
const GREEN = "#6fa35c";
const SKIN = "#f1c9a2";

/** A filled shape with an outline, or with a width, a line. */
type Stroke = [colour: string, path: string, width?: number];

const disc = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0Z`;
const paw = (x: number, y: number) =>
  `M${x} ${y}q3 0 5 5 0 4-5 2-5 2-5-2 2-5 5-5Z` + disc(x - 6, y - 1, 1.9) +
  disc(x - 2.3, y - 4.5, 1.9) + disc(x + 2.3, y - 4.5, 1.9) + disc(x + 6, y - 1, 1.9);
const fire = (x: number, y: number) => `M${x} ${y}q8 8 5 13-5 5-10 0-2-4 1-8l2 2Z`;
const lantern = (x: number, y: number, size: number): Stroke[] => [
  [LINEN, `M${x} ${y - size - 4}v4`, 1.5],
  [
    FLAME,
    `M${x - size / 2} ${y - size}h${size}q${size} ${size} 0 ${
      2 * size
    }h-${size}q-${size}-${size} 0-${2 * size}Z`,
  ],
  [INK, `M${x - size / 2} ${y - size}h${size}m0 ${2 * size}h-${size}`, 2.4],
  [LINEN, `M${x} ${y - size / 3}v${size * 0.7}`, size / 2.5],
];
const orb = (x: number, y: number, r: number): Stroke[] => [
  [WOOD, `M${x - r / 2} ${y + r - 2}h${r}l4 7h-${r + 8}Z`],
  [GLASS, disc(x, y, r)],
  [
    LINEN,
    `M${x - r * 0.7} ${y}q${r * 0.7}-${r * 0.8} ${r * 1.4} 0q-${r * 0.7} ${r * 0.8}-${r * 1.4} 0Z`,
  ],
  [INK, disc(x, y, r * 0.2)],
];
const WOLF_FACE = "M16 4l10 8h12l10-8 1 15 4 6-10 7-6 12H27l-6-12-10-7 4-6Z";
const WOLF_EYES = "M21 21l8 5-6 0ZM43 21l-8 5 6 0Z";
const NOOSE = "M32 2v14m0 7c-13 11-9 21 0 21s13-10 0-21";

const PICTURES: Record<string, Stroke[]> = {
  seer: [...orb(32, 22, 16), [LINEN, "M9 10v8m-4-4h8M55 24v8m-4-4h8", 1.8]],
  medium: [
    [LINEN, "M28 44V18a13 13 0 0 1 26 0v26l-6-5-7 5-7-5Z"],
    [INK, disc(36, 19, 1.8) + disc(46, 19, 1.8) + disc(41, 27, 2.4)],
    [LINEN, "M12 26h8v18h-8Z"],
    [FLAME, fire(16, 9)],
  ],
  baker: [
    ["#d9954a", "M8 35C6 13 58 13 56 35q0 8-8 8H16q-8 0-8-8Z"],
    [LINEN, "M22 25l-3 9m14-11-3 11m14-9-3 9", 3],
    [LINEN, "M22 14q-3-4 0-6t0-5m10 10q-3-4 0-6t0-5m10 12q-3-4 0-6t0-5", 1.5],
  ],
  gossip: [
    [WOOD, "M24 31V16m16 15V16", 3],
    [RED, "M18 18 32 7l14 11Z"],
    [STEEL, "M20 30h24v15H20Z"],
    [INK, "M20 37h24M28 30v7m8-7v7m-4 0v8", 1],
    [LINEN, "M1 14h15v11h-2v6l-6-6H1ZM48 20h15v11h-7l-6 6v-6h-2Z"],
    [INK, "M5 19.5h.1m3.5 0h.1m3.5 0h.1M52 25.5h.1m3.5 0h.1m3.5 0h.1", 1.8],
  ],
  muster: [
    [GOLD, "M5 31l2-3q22 6 35-14l14 18Q30 48 5 34Z"],
    [WOOD, "M42 14q11 3 14 18-11-4-14-18Z"],
    [RED, "M18 37l14 1-2 9-5-4-6 3Z"],
    [LINEN, "M50 9l3-6m3 11 6-4m-3 11h4", 2],
  ],
  rabble: [
    [WOOD, "M22 46 15 22m17 24V19m10 27 7-24", 3.5],
    [FLAME, fire(14, 8) + fire(32, 4) + fire(50, 8)],
    [LINEN, "M14 17v3m18-7v3m18 1v3", 3],
  ],
  knell: [
    [WOOD, "M14 6h36", 4],
    [STEEL, disc(32, 40, 4.5)],
    [GOLD, "M32 8c14 0 7 18 17 30H15C25 26 18 8 32 8Z"],
    [INK, "M19 32h26", 1.2],
    [LINEN, "M10 18q-4 7 0 14m44-14q4 7 0 14", 2],
  ],
  bribe: [
    [WOOD, "M17 6h18l-5 9c15 8 17 29 3 29H19C5 44 7 23 22 15Z"],
    [RED, "M20 15h12", 3],
    [GOLD, disc(46, 38, 7) + disc(53, 25, 6)],
    [INK, "M44 36h4v4h-4ZM51.5 23.5h3v3h-3Z"],
  ],
  inquest: [
    [WOOD, "M41 31 55 44", 6],
    [GOLD, disc(29, 21, 18)],
    ["#cfe9f2", disc(29, 21, 14)],
    [INK, disc(29, 17, 5) + "M19 31c1-11 19-11 20 0q-10 8-20 0Z"],
  ],
  vision: [...orb(18, 26, 13), ...orb(46, 20, 13)],
  tracking: [
    [LINEN, paw(11, 37) + paw(28, 24)],
    [GOLD, "M42 22q-3-12 3-13t3 13Zm0 3h6q0 6-3 6t-3-6ZM53 15Q50 3 56 2t3 13Zm0 3h6q0 6-3 6t-3-6Z"],
  ],
  dragnet: [
    [GREEN, "M0 46 22 22l9 8 13-12 20 28Z"],
    ...lantern(12, 20, 5),
    ...lantern(32, 13, 6),
    ...lantern(53, 18, 5),
  ],
  snap: [
    [INK, NOOSE, 6],
    [GOLD, NOOSE, 3.6],
    [GOLD, "M28 13h8v11h-8Z"],
    [INK, "M28 17h8m-8 3.5h8", 1],
    [LINEN, "M54 4 44 22h6l-3 15 13-20h-7Z"],
  ],
  witchhunt: [
    ["#6d4a9e", "M8 37l13-4L32 4l12 7-8 1 6 21 14 4q-24 11-48 0Z"],
    [GOLD, "M23 29l18 0 1 5q-10 3-21 0Z"],
    [FLAME, fire(11, 30) + fire(53, 30) + fire(32, 33)],
  ],
  scent: [
    [FUR, "M4 44V20L8 3l10 11 9 2 6 6 14 4-1 7-16 3-5 8Z"],
    [INK, disc(46, 28, 2.8)],
    [GOLD, "M21 20l7 3-6 1Z"],
    [RED, "M52 24q5-3 3-8t5-9M53 31q6 0 6-5t4-6", 2],
  ],
  howl: [
    [LINEN, disc(42, 19, 17)],
    [FUR, "M10 47q0-13 6-20l-5-9 10 2 5-5L38 5l2 3-5 8 7-3 1 3-9 9q-1 9 3 22Z"],
    [INK, "M25 21l3-3", 1.6],
  ],
  prowl: [
    [LINEN, "M46 3a11 11 0 1 0 13 15A13 13 0 0 1 46 3Z"],
    [FUR, "M12 38V14l8 7h12l8-7v24Z"],
    [GOLD, "M16 27l8 3-6 1.5ZM36 27l-8 3 6 1.5Z"],
    ["#3f6f52", "M2 46q-1-11 8-10 5-5 11-1 6-3 11 0 7-4 11 1 10-3 11 4 8 0 8 6Z"],
  ],
  frenzy: [
    ["#e9695a", disc(32, 24, 22)],
    [FUR, WOLF_FACE],
    [GOLD, WOLF_EYES],
    [INK, "M25 33h14l-3 9h-8Z"],
    [LINEN, "M25 33h4l-2 6Zm10 0h4l-2 6Z"],
  ],
  hide: [
    [FUR, "M28 2l5 7 13-3-2 10-5 4v9l6 4 1 10-13-4-5 8-5-8-13 4 1-10 6-4v-9l-5-4-2-10 13 3Z"],
    [INK, "M24 17l2 5m6-5-2 5m-5 6 3 5 3-5", 1.2],
    [GOLD, "M62 14 51 21l-3 10", 2],
    [STEEL, "M44 29l8 2-6 7Z"],
  ],
  lair: [
    ["#6b5a52", "M2 45C4 0 60 0 62 45Z"],
    [INK, "M12 45c1-33 39-33 40 0Z"],
    [FUR, "M17 44q-2-13 12-12l3-6 4 5 4-4 2 8 6 5-2 4Z"],
    [INK, "M35 37q2 2 4 0M19 42q7-5 13 2", 1.2],
    [LINEN, "M50 4h7l-7 7h7", 1.8],
  ],
  aid: [
    [LINEN, "M24 30h36l-4 6 4 6H24Z"],
    [LINEN, disc(24, 26, 16)],
    [GREEN, "M24 37C10 30 16 16 32 15q3 16-8 22Z"],
    [INK, "M22 38l7-17", 1.2],
  ],
  watch: [
    [WOOD, "M8 44 14 7h26", 3.5],
    ...lantern(38, 25, 12),
    [LINEN, "M19 24h-2m42 0h3M55 11l3-3m-3 31 3 3", 2],
  ],
  masquerade: [
    [LINEN, "M15 2q8 2 11 9h12q3-7 11-9 3 10 0 17 3 15-17 27-20-12-17-27-3-7 0-17Z"],
    [RED, "M18 7l5 6-5 3Zm28 0-5 6 5 3Z"],
    [RED, "M20 22q5 0 8 6m16-6q-5 0-8 6M32 14v6M19 31l6 2m20-2-6 2", 2.2],
    [INK, disc(32, 39, 2)],
  ],
  alibi: [
    [LINEN, "M6 20l21-6 6 21-21 6Z"],
    [LINEN, "M38 12l21 5-5 21-21-5Z"],
    [RED, disc(19.5, 27.5, 3.8)],
    [INK, disc(42, 18, 1.5) + disc(46, 25, 1.5) + disc(50, 32, 1.5)],
  ],
  reprieve: [
    [LINEN, "M16 6h32v34H16Z"],
    [WOOD, "M12 6h40M12 41h40", 4],
    [INK, "M42 13v20m-6-20v16m-6-16v19m-6-19v10", 1.4],
    [RED, disc(22, 32, 4.5)],
  ],
  curse: [
    [GOLD, "M28 17H12v7h15v6l-7 14 7 2 5-10 5 10 7-2-7-14v-6h15v-7H36A7.5 7.5 0 1 0 28 17Z"],
    [RED, "M17 17v7m30-7v7M27 30h10M29 17h6", 1.8],
    [STEEL, "M32 24 52 6m-3-3 6 6", 2.6],
  ],
  stakeout: [
    [WOOD, "M12 4h40v40H12Z"],
    [INK, "M17 9h30v30H17Z"],
    [LINEN, "M20 25q5-6 11 0-6 5-11 0Zm13 0q6-6 11 0-5 5-11 0Z"],
    [INK, disc(27.5, 25, 1.5) + disc(40.5, 25, 1.5)],
    [SKIN, "M17 9h30v9H17Zm0 23h30v7H17Z"],
    [WOOD, "M17 13.5h30M17 35.5h30", 1.2],
  ],
};

export const hasPicture = (id: string) => !!lookUp(PICTURES, id);

export function Picture({ id }: { id: string }) {
  return (
    <svg class="duel-card-picture" viewBox="0 0 64 48" aria-hidden="true">
      <g stroke-linecap="round" stroke-linejoin="round">
        {PICTURES[id].map(([colour, path, width], index) => (
          <path
            key={index}
            d={path}
            fill={width ? "none" : colour}
            stroke={width ? colour : INK}
            stroke-width={width ?? 1.1}
          />
        ))}
      </g>
    </svg>
  );
}
