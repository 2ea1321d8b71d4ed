/**
 * Prints Europe's land for the Rattus map, from Natural Earth's 1:50m data (public domain).
 * Each ring is a flat list of longitudes and latitudes, in hundredths of a degree.
 */

import { geoEquirectangular, geoStream } from "d3-geo";
import { feature } from "topojson-client";
import { presimplify, simplify } from "topojson-simplify";
import world from "world-atlas/land-50m.json" with { type: "json" };

const [WEST, SOUTH, EAST, NORTH] = [-45, 18, 80, 75];
/** In square degrees: a corner that encloses less is cut. */
const DETAIL = 0.012;
const FEWEST_CORNERS = 5;

const simple = simplify(presimplify(world), DETAIL);
const hundredths = geoEquirectangular()
  .scale(100 * 180 / Math.PI)
  .translate([0, 0])
  .reflectY(true)
  .precision(0)
  .clipExtent([[WEST * 100, SOUTH * 100], [EAST * 100, NORTH * 100]]);

const rings: number[][] = [];
const ignore = () => {};
geoStream(
  feature(simple, simple.objects.land),
  hundredths.stream({
    polygonStart: ignore,
    polygonEnd: ignore,
    lineStart: () => rings.push([]),
    lineEnd: ignore,
    point: (x: number, y: number) => rings.at(-1)!.push(Math.round(x), Math.round(y)),
  }),
);
console.log(JSON.stringify(rings.filter((ring) => ring.length >= 2 * FEWEST_CORNERS)));
