import { useId } from "preact/hooks";
import { pines } from "./pines.ts";

const HOUSES = [[14, 22, 20], [42, 26, 28], [74, 20, 18], [122, 24, 24], [152, 20, 17]];

/** A wolf howls at the moon above a village that is still awake. */
export function Cover() {
  const sky = useId();
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMid slice" aria-hidden="true">
      <linearGradient id={sky} x2="0" y2="1">
        <stop stop-color="#151736" />
        <stop offset=".6" stop-color="#473670" />
        <stop offset="1" stop-color="#c2636a" />
      </linearGradient>
      <path d="M0 0h320v180H0Z" fill={`url(#${sky})`} />
      <path
        d="M24 22h.1M60 48h.1M88 16h.1m40 26h.1m22-24h.1M36 70h.1m72-2h.1M300 20h.1m6 50h.1"
        stroke="#fff6d8"
        stroke-width="1.8"
        stroke-linecap="round"
      />
      {[72, 58].map((r) => <circle key={r} cx="232" cy="72" r={r} fill="#fbeec1" opacity=".09" />)}
      <circle cx="232" cy="72" r="46" fill="#fbeec1" />
      <path
        d="M204 56h.1M256 50h.1m6 32h.1"
        stroke="#eedca4"
        stroke-width="13"
        stroke-linecap="round"
      />
      <path d={pines(320, 150, 34, 3)} fill="#33295a" />
      <path d="M0 180v-26q90-10 190 4v22Z" fill="#1e1a3a" />
      <path d="M100 156v-42l8-24 8 24v42Z" fill="#1e1a3a" />
      <circle cx="108" cy="120" r="3" fill="#ffcf6b" />
      {HOUSES.map(([x, w, h]) => (
        <g key={x}>
          <path d={`M${x} 158v-${h}h-3l${w / 2 + 3}-15 ${w / 2 + 3} 15h-3v${h}Z`} fill="#1e1a3a" />
          <path d={`M${x + 4} ${162 - h}h4v6h-4Zm${w - 12} 0h4v6h-4Z`} fill="#ffcf6b" />
        </g>
      ))}
      <g fill="#100e22">
        <path d="M150 180q40-16 44-42l-8-12 20-3h62l52 16v41Z" />
        <path d="m213 46 4 1 8 8 6 3 9-1-3 7 9 2-5 4 5 9-2 1c8 8 19 14 21 33 7 3 13 0 16-7 3 13-5 20-20 19h-27q-1-4 6-5l-6-12-4 17h-9q-1-3 3-4v-19l-3 23h-8q-1-3 3-4l-1-25-4-7 2-1-2-9 3 1c2-8 0-14-4-21l-3-7 7 7 1-2-4-8Z" />
      </g>
    </svg>
  );
}
