/** Reading what a view has on the map. A view of the base cards leaves the later pieces out. */

import type { Board } from "./cards/kinds.ts";
import { neighbours } from "./set.ts";
import type { RattusView } from "./wire.ts";

export const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

export const piecesIn = (region: string, places: string[] = []): number =>
  places.filter((place) => place === region).length;

export const endsOf = (link: string): string[] => link.split("-");

export const wallBetween = (one: string, other: string, walls: string[] = []): boolean =>
  walls.includes(`${one}-${other}`) || walls.includes(`${other}-${one}`);

/** The regions that are linked to this one, as those with no wall between and those with one. */
export function linksOf(region: string, { view, setup: { set, players } }: Board) {
  const all = neighbours(set, players, region);
  const walled = all.filter((other) => wallBetween(region, other, view.walls));
  return { open: all.filter((other) => !walled.includes(other)), walled };
}

export const neutralIn = (region: string, view: RattusView): number =>
  region === (view.neutral_region ?? view.plague) ? view.neutral : 0;
