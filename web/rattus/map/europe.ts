/** Where the built-in regions lie, in degrees east and north. The borders are the game's own. */

import { pairs, type Point } from "./geometry.ts";

/** `realm` runs out to sea; only the land inside it is painted. */
// deno-fmt-ignore
export const EUROPE: Record<string, { site: Point; realm: number[] }> = {
  anglia: {
    site: [-2.6, 53.6],
    realm: [-13, 50, -6, 49.3, -1, 50.2, 1.2, 50.7, 2.8, 51.6, 2, 58, 0, 62, -13, 60],
  },
  gallia: {
    site: [1.4, 46.9],
    realm: [-6, 49.3, -7, 46, -2.2, 43.9, -1, 43, 1, 42.7, 3.6, 42.4, 7.7, 43.4, 7, 44.6, 6.8, 46,
      7.3, 47.6, 6.5, 49.2, 4.5, 50.2, 2.8, 51.6, 1.2, 50.7, -1, 50.2],
  },
  germania: {
    site: [10.4, 51],
    realm: [2.8, 51.6, 4.5, 50.2, 6.5, 49.2, 7.3, 47.6, 6.8, 46, 9.5, 46.4, 12, 46.8, 14, 46.3,
      15.5, 47.6, 17, 49.4, 15.2, 51, 14.5, 52.8, 14.3, 54.7, 11.5, 54.5, 9.5, 54.6, 4, 54.7],
  },
  hispania: {
    site: [-4.2, 40.2],
    realm: [-11, 45, -11, 36, -6.2, 35.95, -5, 36, -2, 36.2, 5, 38.8, 5, 41, 3.6, 42.4, 1, 42.7,
      -1, 43, -2.2, 43.9],
  },
  hungaria: {
    site: [18.8, 46.2],
    realm: [14, 46.3, 13.4, 45.4, 13.3, 44.6, 16, 42.6, 18.9, 40.6, 20.8, 41, 22.6, 41.8,
      22.4, 44.4, 23.6, 46.5, 23.5, 48.8, 20, 49.3, 17, 49.4, 15.5, 47.6],
  },
  italia: {
    site: [12.4, 42],
    realm: [6.8, 46, 7, 44.6, 7.7, 43.4, 7, 38.5, 11.5, 38, 12.5, 36.8, 16, 36, 19, 39, 18.9, 40.6,
      16, 42.6, 13.3, 44.6, 13.4, 45.4, 14, 46.3, 12, 46.8, 9.5, 46.4],
  },
  polonia: {
    site: [22.6, 53.2],
    realm: [14.3, 54.7, 14.5, 52.8, 15.2, 51, 17, 49.4, 20, 49.3, 23.5, 48.8, 26.5, 49.3, 29, 49,
      30.5, 50.5, 30.5, 52.3, 28.5, 54.5, 26.5, 56.3, 23.5, 57.6, 20.5, 57.9, 18.5, 55.6],
  },
  scandia: {
    site: [13.4, 60.4],
    realm: [4, 54.7, 9.5, 54.6, 11.5, 54.5, 14.3, 54.7, 18.5, 55.6, 20.5, 57.9, 21.5, 59.4,
      26, 59.9, 29, 60.1, 31, 62.5, 30, 66, 31, 73, 12, 73, 2, 62],
  },
  bulgaria: {
    site: [26.8, 45.4],
    realm: [23.5, 48.8, 23.6, 46.5, 22.4, 44.4, 22.6, 41.8, 25.5, 41.6, 28.5, 42.1, 32, 43.2,
      31, 46, 30.8, 47.6, 29, 49, 26.5, 49.3],
  },
  turcia: {
    site: [29.5, 38.4],
    realm: [18.9, 40.6, 19, 39, 22, 34, 34.6, 34, 36, 36, 39, 36.6, 43, 36.8, 46, 38.5, 46, 41.5,
      42, 42, 39, 43, 32, 43.2, 28.5, 42.1, 25.5, 41.6, 22.6, 41.8, 20.8, 41],
  },
  russia: {
    site: [34.5, 57.6],
    realm: [20.5, 57.9, 23.5, 57.6, 26.5, 56.3, 28.5, 54.5, 30.5, 52.3, 36, 52, 42, 53, 50, 53,
      62, 54, 62, 72, 31, 73, 30, 66, 31, 62.5, 29, 60.1, 26, 59.9, 21.5, 59.4],
  },
  tartaria: {
    site: [36.5, 49],
    realm: [29, 49, 30.8, 47.6, 31, 46, 32, 43.2, 39, 43, 42, 42, 46, 41.5, 51, 41, 60, 45, 62, 54,
      50, 53, 42, 53, 36, 52, 30.5, 52.3, 30.5, 50.5],
  },
};

// deno-fmt-ignore
export const MOUNTAINS = pairs([0.5, 42.5, 8.5, 46, 12, 47, 22, 49.2, 8, 61, 14, 65, 43, 43,
  38, 38.5, -4, 33, 2, 35, 21, 41.5, -4.5, 57]);
// deno-fmt-ignore
export const FORESTS = pairs([26, 63, 17, 64, 29, 55, 40, 61, 44, 56, 35, 62, 15, 57, 42, 51,
  -8, 53, 17, 51.5]);
export const SHIPS = pairs([-8.5, 45.6, 18.5, 36.6, 2.5, 58.6]);
export const COMPASS: Point = [5, 38.6];
export const SEAS: [string, Point][] = [
  ["Oceanus", [-10, 48.6]],
  ["Mare Nostrum", [24, 33.4]],
];

const RADIANS = Math.PI / 180;
const CONE = 0.62;

/** An equidistant conic projection, with north up and a degree of latitude as its unit. */
export function project([east, north]: Point): Point {
  const radius = 110 - north;
  const angle = CONE * (east - 15) * RADIANS;
  return [radius * Math.sin(angle), radius * Math.cos(angle)];
}

let coast: Point[][] = [];

export const coastline = (): Point[][] => coast;

/** Fetches what `tools/coastline.ts` made when the page was built. */
export async function loadCoastline(): Promise<void> {
  const response = await fetch(new URL("coast.json", import.meta.url));
  if (!response.ok) throw new Error(`The map could not be loaded (${response.status}).`);
  coast = (await response.json() as number[][]).map((ring) => pairs(ring, 0.01));
}
