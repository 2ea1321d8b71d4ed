/** The map's ground: sea, land, borders and links. The pieces lie over it. */

import type { VNode } from "preact";
import { useId, useMemo } from "preact/hooks";
import { Compass, Forest, Mountains, Ship } from "../art/scenery.tsx";
import { COMPASS, FORESTS, MOUNTAINS, SEAS, SHIPS } from "./europe.ts";
import { PLATE, type Point } from "./geometry.ts";
import type { Layout } from "./layout.ts";
import type { Link } from "./routes.ts";

const [ROSE, LILAC, SAFFRON, AMBER, GREEN] = [
  "#e0766a",
  "#a67ad0",
  "#e6bb3c",
  "#e58f3e",
  "#8dbb55",
];
/** In the built-in set's order, no two neighbours are alike. */
const WASHES = [
  ROSE,
  LILAC,
  SAFFRON,
  AMBER,
  LILAC,
  GREEN,
  ROSE,
  GREEN,
  GREEN,
  AMBER,
  LILAC,
  SAFFRON,
];

function rhumbLines([x, y]: Point, length: number): string {
  return Array.from({ length: 32 }, (_, wind) => {
    const angle = wind * Math.PI / 16;
    return `M${x} ${y}l${length * Math.cos(angle)} ${length * Math.sin(angle)}`;
  }).join("");
}

function Ornaments({ layout: { locate, sites, size, em } }: { layout: Layout }) {
  if (!locate) return null;
  /** Draws it at each place where all of it, `radius` ems around, would show. */
  const stamp = (places: Point[], radius: number, art: VNode) =>
    places.map(locate)
      .filter((at) =>
        at.every((value, axis) => Math.min(value, size[axis] - value) > (radius + 0.4) * em)
      )
      .filter((at) =>
        Object.values(sites).every((site) =>
          at.some((value, axis) =>
            Math.abs(value - site[axis]) > (PLATE[axis] / 2 + radius / 2) * em
          )
        )
      )
      .map(([x, y]) => <g key={x} transform={`translate(${x} ${y}) scale(${em / 20})`}>{art}</g>);
  return (
    <>
      {stamp(MOUNTAINS, 1, <Mountains />)}
      {stamp(FORESTS, 1, <Forest />)}
      {stamp(SHIPS, 1.8, <Ship />)}
      {stamp([COMPASS], 2.5, <Compass />)}
      {SEAS.map(([name, place]) =>
        stamp([place], 3, <text key={name} class="rattus-sea-name">{name}</text>)
      )}
    </>
  );
}

function Ground({ layout, id }: { layout: Layout; id: string }) {
  const { size: [width, height], em, sites, realms, links, locate } = layout;
  const land = `#${id}-land`;
  const roads = links.map((link) => link.path).join("");
  return (
    <svg class="rattus-ground" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <defs>
        <path id={`${id}-land`} d={layout.land} />
        <clipPath id={`${id}-ashore`}>
          <use href={land} />
        </clipPath>
        <pattern
          id={`${id}-hatch`}
          width="6"
          height="6"
          patternUnits="userSpaceOnUse"
          patternTransform="rotate(40)"
        >
          <path class="rattus-hatch" d="M3 0V6" />
        </pattern>
      </defs>
      <path
        class="rattus-rhumbs"
        d={rhumbLines(locate?.(COMPASS) ?? [width / 2, height / 2], width + height)}
      />
      {[1.5, 0.9, 0.4].map((wide) => (
        <use key={wide} href={land} class="rattus-shallows" stroke-width={wide * em} />
      ))}
      <path class="rattus-lanes" d={roads} />
      <use href={land} class="rattus-land" />
      <g clip-path={`url(#${id}-ashore)`}>
        {Object.entries(realms).map(([region, path], index) =>
          Object.hasOwn(sites, region)
            ? (
              <g key={region} style={{ color: WASHES[index % WASHES.length] }}>
                <clipPath id={`${id}-${region}-realm`}>
                  <path d={path} />
                </clipPath>
                <path class="rattus-realm-ground" d={path} />
                <path class="rattus-realm" d={path} clip-path={`url(#${id}-${region}-realm)`} />
              </g>
            )
            : <path key={region} d={path} fill={`url(#${id}-hatch)`} />
        )}
        <path class="rattus-borders" d={Object.values(realms).join("")} />
      </g>
      <use href={land} class="rattus-coast" />
      <Ornaments layout={layout} />
      <g clip-path={`url(#${id}-ashore)`}>
        <path class="rattus-road-edges" d={roads} />
        <path class="rattus-roads" d={roads} />
      </g>
    </svg>
  );
}

interface ChartProps {
  layout: Layout;
  plague?: string;
  /** The region whose links stand out, and the far ends to which they do. */
  from?: string | null;
  to?: (region: string) => boolean;
  /** Whether a wall closes the link. */
  closed?(ends: Link): boolean;
  /** Null for the sea and the lands out of play. */
  onTap?(region: string | null): void;
}

export function Chart({ layout, plague, from, to, closed, onTap }: ChartProps) {
  const id = useId();
  const ground = useMemo(() => <Ground layout={layout} id={id} />, [layout]);
  const shut = layout.links.filter(({ ends }) => closed?.(ends));
  const marked = layout.links.filter(({ ends: [a, b] }) =>
    !closed?.([a, b]) && (a === from && to?.(b) || b === from && to?.(a))
  );
  return (
    <>
      {ground}
      <svg
        class="rattus-marks"
        viewBox={`0 0 ${layout.size.join(" ")}`}
        aria-hidden="true"
        onClick={(event) => onTap?.((event.target as SVGElement).dataset.realm ?? null)}
      >
        <g clip-path={`url(#${id}-ashore)`}>
          {Object.keys(layout.sites).map((region) => (
            <path
              key={region}
              class={region === plague ? "rattus-stricken" : "rattus-healthy"}
              d={layout.realms[region]}
              data-realm={region}
            />
          ))}
        </g>
        <path class="rattus-shut" d={shut.map((link) => link.path).join("")} />
        <path class="rattus-way-edges" d={marked.map((link) => link.path).join("")} />
        <path class="rattus-ways" d={marked.map((link) => link.path).join("")} />
      </svg>
    </>
  );
}
