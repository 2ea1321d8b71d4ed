/** Lays the roads between the regions, and finds places for the plague piece and for walls. */

import { cornerFor, PLATE, type Point } from "./geometry.ts";

export type Link = [string, string];

export interface Routes {
  /** `gate` is where a wall on it stands. */
  links: { ends: Link; path: string; gate: Point }[];
  /** Where the plague piece stands, by region. */
  plagueSites: Record<string, Point>;
}

const BENDS = [0.1, 0.2, 0.32, 0.45, 0.6, 0.8].flatMap((bend) => [bend, -bend]);
const STEPS = Array.from({ length: 17 }, (_, step) => 0.1 + step / 20);
/** In ems from a region's centre. */
const PLAGUE_OFFSETS: Point[] = [[4.5, -1], [-4.5, -1], [4.5, 1], [-4.5, 1]];

const cheapest = <T>(options: T[], cost: (option: T) => number): T =>
  options.map((option) => ({ option, cost: cost(option) })).reduce((a, b) =>
    b.cost < a.cost ? b : a
  ).option;

function curve(a: Point, b: Point, bend: number) {
  const via = [(a[0] + b[0]) / 2 + bend * (b[1] - a[1]), (a[1] + b[1]) / 2 - bend * (b[0] - a[0])];
  const along = (axis: number, part: number) =>
    (1 - part) ** 2 * a[axis] + 2 * part * (1 - part) * via[axis] + part ** 2 * b[axis];
  const points = STEPS.map((part): Point => [along(0, part), along(1, part)]);
  return { bend, points, path: `M${a}Q${via} ${b}` };
}

export function route(
  sites: Record<string, Point>,
  links: Link[],
  size: Point,
  em: number,
): Routes {
  const besides = (some: string[]) =>
    Object.keys(sites).filter((region) => !some.includes(region)).map((region) => sites[region]);
  /** How deep the point lies in what stands at these places, each `reach` plates wide. */
  const crowding = ([x, y]: Point, places: Point[], reach: number) =>
    places.reduce(
      (sum, place) =>
        sum +
        Math.max(0, reach - Math.hypot((x - place[0]) / PLATE[0], (y - place[1]) / PLATE[1]) / em),
      0,
    );
  const corner = cornerFor(em);
  const outside = (point: Point, margin: number) =>
    Number(
      point.some((value, axis) => Math.min(value, size[axis] - value) < margin * em) ||
        point.every((value, axis) => value < corner[axis] + margin * em),
    );

  const roads = links.map((ends) => {
    const others = besides(ends);
    const best = cheapest(
      BENDS.map((bend) => curve(sites[ends[0]], sites[ends[1]], bend)),
      ({ bend, points }) =>
        points.reduce(
          (sum, point) => sum + outside(point, 1) + crowding(point, others, 0.8),
          Math.abs(bend),
        ),
    );
    return { ends, ...best };
  });
  const paved = roads.flatMap((road) => road.points);
  const plagueSite = (region: string) =>
    cheapest(
      PLAGUE_OFFSETS.map(([x, y]): Point => [sites[region][0] + x * em, sites[region][1] + y * em]),
      (point) =>
        100 * outside(point, 1.3) + 20 * crowding(point, besides([region]), 1) +
        crowding(point, paved, 0.35),
    );
  const plagueSites = Object.fromEntries(
    Object.keys(sites).map((region) => [region, plagueSite(region)]),
  );
  // Clear of the regions and of other roads, so that nobody doubts which link a wall closes.
  const gateOn = (road: Point[]) =>
    cheapest(road, (point) =>
      8 * crowding(point, Object.values(sites), 0.85) +
      crowding(point, paved.filter((other) => !road.includes(other)), 0.2) +
      crowding(point, Object.values(plagueSites), 0.3) +
      Math.abs(road.indexOf(point) / (road.length - 1) - 0.5));
  return {
    links: roads.map(({ ends, path, points }) => ({ ends, path, gate: gateOn(points) })),
    plagueSites,
  };
}
