/** A town at dusk, as the plague arrives. */

import { Doctor, Rat } from "./figures.tsx";

const FAR_TOWN =
  "M0 128V112H10V106L17 99 24 106V114H36V96H39V92H43V96H47V92H51V96H54V112L64 104 74 112V102L80 84 86 102V116H100V108L110 100 120 108V118H200V110L208 102 216 110V100H222L226 86 230 100H236V114L248 105 260 114H274V98H278V94H282V98H286V94H290V112L304 103 320 114V180H0Z";
const NEAR_TOWN =
  "M0 180V130L14 117 28 130V136H38V124L52 110 60 118V112H64V122L66 124V138H78V128L90 118 102 128V134H112V92L121 52 130 92V106L145 88V80H142V78H145V74H147V78H150V80H147V88L162 106V92L171 52 180 92V134H192V126L205 114 218 126V138H232V128L246 116 260 128V136H282V126L298 112 320 130V180Z";
const WINDOWS =
  "M12 130h4v6h-4zM46 126h4v6h-4zM55 126h4v6h-4zM88 129h4v6h-4zM119 106v-8q2-4 4 0v8zM169 106v-8q2-4 4 0v8zM203 127h4v6h-4zM296 126h4v6h-4zM141 146v-12q5-9 10 0v12z";
const RATS = [[22, 136, 0.62], [96, 146, 0.42], [148, 152, 0.34], [190, 156, 0.27]];

export function Cover() {
  return (
    <svg viewBox="0 0 320 180" preserveAspectRatio="xMidYMax slice" aria-hidden="true">
      <linearGradient id="rattus-dusk" x2="0" y2="1">
        <stop stop-color="#2a1c33" />
        <stop offset=".4" stop-color="#8a3328" />
        <stop offset=".72" stop-color="#e69a45" />
      </linearGradient>
      <rect width="320" height="180" fill="url(#rattus-dusk)" />
      <g fill="#f8e7b9">
        <circle cx="146" cy="86" r="66" opacity=".08" />
        <circle cx="146" cy="86" r="54" opacity=".13" />
        <circle cx="146" cy="86" r="43" />
      </g>
      <path
        fill="none"
        stroke="#2a1a22"
        stroke-width="1.3"
        stroke-linecap="round"
        d="M62 52q5-4 8 1 3-5 8-3M84 36q4-3 6 1 2-4 6-3M140 46q3-2 5 1 2-3 5-2M44 70q3-2 5 1 2-3 5-2"
      />
      <path fill="#74322d" d={FAR_TOWN} />
      <path fill="#35202a" d={NEAR_TOWN} />
      <path fill="#f3bd5a" d={WINDOWS} />
      <circle
        cx="146"
        cy="111"
        r="6"
        fill="#f3bd5a"
        stroke="#35202a"
        stroke-width="4"
        stroke-dasharray="1 3.7"
      />
      <path fill="#b9713c" d="M0 146Q80 138 160 146T320 146V180H0Z" />
      <path fill="#171016" d="M0 167Q70 163 150 169T320 166V180H0Z" />
      {RATS.map(([x, y, size]) => (
        <g key={x} transform={`translate(${x} ${y}) scale(${size})`}>
          <Rat fill="#171016" eye="#f0603c" />
        </g>
      ))}
      <g transform="translate(222 48) scale(1.42)">
        <Doctor halo="#e69a4566" />
      </g>
    </svg>
  );
}
