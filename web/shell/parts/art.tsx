/** The crest and the village. Their colours are in art.css. */

/** Four people around a hearth. */
export function Crest() {
  return (
    <svg class="crest" viewBox="-32 -32 64 64" aria-hidden="true">
      <rect class="crest-ground" x="-32" y="-32" width="64" height="64" rx="14" />
      <path d="M0-6.5 6.5 0 0 6.5-6.5 0z" />
      {[45, 135, 225, 315].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`}>
          <circle cy="-14.5" r="5.2" />
          <path d="M-12-18.5Q-10-28 0-28T12-18.5Q7-22.5 0-22.5T-12-18.5z" />
        </g>
      ))}
    </svg>
  );
}

type Place = [x: number, y: number, scale: number];

const at = ([x, y, scale]: Place) => `translate(${x} ${y}) scale(${scale})`;

function House({ place }: { place: Place }) {
  return (
    <g transform={at(place)}>
      <path class="village-wall" d="M-30 0V-22L0-64 30-22V0z" />
      <path class="village-roof" d="M0-76 43-17 33-14 0-60-33-14-43-17z" />
      <path class="village-beam" d="M-28-21H28M-16-38H16M-7-80 4-66M7-80-4-66" />
      <path class="village-light" d="M-4-50h8v8h-8zM-13-34h10v9h-10zM3-34h10v9H3z" />
      <path class="village-light" d="M-23-16h11v10h-11zM-7-16H7V0H-7zM12-16h11v10H12z" />
    </g>
  );
}

function Walker({ place }: { place: Place }) {
  return (
    <g transform={at(place)}>
      <circle class="village-glow" cx="13" cy="-11" r="11" />
      <path class="village-figure" d="M-6 0-4-19H4L6 0zM-10-20 0-28 10-20zM3-16 14-20v1.5L3-13z" />
      <rect class="village-lantern" x="9.5" y="-17" width="7" height="10" rx="3.5" />
    </g>
  );
}

const CEDAR = "M0-62 9-40H5L14-20H8L18 0H-18L-8-20H-14L-5-40H-9z";
const CEDARS: Place[] = [
  [560, 292, 0.7],
  [586, 290, 0.5],
  [752, 272, 0.8],
  [778, 270, 1.05],
  [1128, 266, 1.15],
  [1160, 270, 0.85],
  [1318, 284, 1],
  [1350, 288, 1.3],
  [1384, 290, 0.9],
];
const HOUSES: Place[] = [[838, 270, 0.85], [1068, 268, 0.8], [950, 280, 1.55], [1236, 284, 1.05]];
const WALKERS: Place[] = [[800, 300, 1.05], [842, 297, 0.8], [700, 303, 1.1]];

/** Villagers walk to the gathering with their lanterns. */
export function Village() {
  return (
    <svg
      class="village"
      viewBox="0 0 1440 320"
      preserveAspectRatio="xMidYMax slice"
      aria-hidden="true"
    >
      <circle class="village-sun" cx="1096" cy="104" r="62" />
      <path
        class="village-far"
        d="M0 286C200 280 420 270 560 226S720 124 790 116 900 176 980 170 1130 128 1200 112 1340 150 1440 132V320H0z"
      />
      <path
        class="village-mist"
        d="M1010 84h110M970 102h84M640 170h170M720 188h150M1230 170h170M1180 188h110"
      />
      <path
        class="village-near"
        d="M0 300C260 296 520 280 660 246S800 204 880 208 1020 226 1120 204 1320 214 1440 226V320H0z"
      />
      {CEDARS.map((place) => (
        <path key={place[0]} class="village-tree" d={CEDAR} transform={at(place)} />
      ))}
      <path
        class="village-ground"
        d="M0 306C300 306 520 294 700 274S1000 262 1140 264 1340 284 1440 286V320H0z"
      />
      {HOUSES.map((place) => <House key={place[0]} place={place} />)}
      {WALKERS.map((place) => <Walker key={place[0]} place={place} />)}
    </svg>
  );
}
