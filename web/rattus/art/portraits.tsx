/** The six classes, painted as in a stained-glass window, in a box of 100 × 100. */

import type { ComponentChildren, VNode } from "preact";
import type { Card } from "../wire.ts";
import { GOLD, INK, IVORY, TINTS } from "./palette.ts";

const SKIN = "#f0c9a0";
const STEEL = "#c5ced6";
const SHOULDERS = "M12 102Q12 76 38 70H62Q88 76 88 102Z";

function Face({ skin = SKIN, children }: { skin?: string; children?: ComponentChildren }) {
  return (
    <>
      <path fill={skin} d="M43 60V72Q50 79 57 72V60Z" />
      <path fill={skin} d="M35 42Q35 26 50 26T65 42V50Q63 67 50 68 37 67 35 50Z" />
      <g stroke="none" fill="#d9705a" opacity=".4">
        <circle cx="41" cy="54" r="3.4" />
        <circle cx="59" cy="54" r="3.4" />
      </g>
      <g stroke="none" fill={INK}>
        <ellipse cx="43.5" cy="47.5" rx="1.5" ry="1.8" />
        <ellipse cx="56.5" cy="47.5" rx="1.5" ry="1.8" />
      </g>
      <path
        stroke-width="1.1"
        d="M39.5 44Q43 41.5 47 43.500M53 43.500Q57 41.5 60.5 44M49.5 47 48 55H51.5"
      />
      {children}
    </>
  );
}

const Smile = () => <path stroke-width="1.1" d="M45.5 59.500Q50 62.5 54.5 59.5" />;

const FIGURES: Record<Card, () => VNode> = {
  king: () => (
    <>
      <path fill="#b02f2a" d={SHOULDERS} />
      <path fill={IVORY} d="M20 81Q26 72 38 69H62Q74 72 80 81 68 92 56 89V102H44V89Q32 92 20 81Z" />
      <path stroke-width="2" d="M29 79V82M37 82V85M63 82V85M71 79V82M50 94V97" />
      <path fill="#e4ded2" d="M34 36Q27 52 29 64 34 69 40 64H60Q66 69 71 64 73 52 66 36Z" />
      <Face>
        <path fill="#f1ece2" d="M35 51Q38 60 44 57H56Q62 60 65 51 68 72 50 84 32 72 35 51Z" />
        <path fill="#f1ece2" d="M50 56Q43 55 40 62 47 63 50 59 53 63 60 62 57 55 50 56Z" />
        <path stroke-width=".8" d="M45 67 46 73M50 66V77M55 67 54 73" />
      </Face>
      <path fill={GOLD} d="M33 37 29 16 40 25 50 10 60 25 71 16 67 37Q50 33 33 37Z" />
      <path stroke-width=".9" d="M32 32Q50 28 68 32" />
      <g fill={IVORY}>
        <circle cx="29" cy="15" r="2.4" />
        <circle cx="71" cy="15" r="2.4" />
        <circle cx="50" cy="9" r="2.6" />
      </g>
      <path fill="#b02f2a" stroke-width=".9" d="M50 19 53 23.5 50 28 47 23.500Z" />
    </>
  ),
  knight: () => (
    <>
      <path fill="#c8402e" d="M49 22Q47 5 63 6 78 8 79 27 74 19 69 20 72 25 70 31 64 17 53 23Z" />
      <path fill="#8d99a5" d={SHOULDERS} />
      <path fill={IVORY} d="M33 73H67L70 102H30Z" />
      <path fill="#2f5a8f" d="M31 93 50 81 69 93 70 102 50 91 30 102Z" />
      <path fill={STEEL} d="M11 94Q11 74 33 72 37 84 29 91ZM89 94Q89 74 67 72 63 84 71 91Z" />
      <path fill="#8d99a5" d="M38 62H62L66 74Q50 82 34 74Z" />
      <path fill={STEEL} d="M33 42Q33 24 50 20 67 24 67 42V62L50 71 33 62Z" />
      <path fill="#9eabb7" stroke="none" d="M50 21Q66 25 66 42V61.500L50 70Z" />
      <path
        fill={GOLD}
        d="M47.5 21H52.500V38L67 37V48L52.5 49V70L50 71 47.5 70V49L33 48V37L47.5 38Z"
      />
      <path stroke-width="3" d="M37 42.5 46 43.500M54 43.5 63 42.5" />
      <path
        stroke-width="1.6"
        d="M38 54V55M42 55V56M38 59V60M42 60V61M62 54V55M58 55V56M62 59V60M58 60V61"
      />
    </>
  ),
  merchant: () => (
    <>
      <path fill="#2f6147" d={SHOULDERS} />
      <path fill={IVORY} d="M40 70H60L56 102H44Z" />
      <path
        fill="#7a4e2a"
        d="M39 68Q27 71 27 79L42 102H48Q40 84 42 70ZM61 68Q73 71 73 79L58 102H52Q60 84 58 70Z"
      />
      <path fill="#4a2c18" d="M34 36Q29 50 32 61H68Q71 50 66 36Z" />
      <Face>
        <path
          fill="#4a2c18"
          stroke-width=".8"
          d="M50 56Q44 56 41 59 46 61 50 58 54 61 59 59 56 56 50 56ZM46 65H54L50 74Z"
        />
        <path stroke-width="1.1" d="M47 62Q50 63.5 53 62" />
      </Face>
      <path fill="#8e2420" d="M65 28Q78 34 75 66L67 62Q70 46 62 36Z" />
      <path fill="#b5352b" d="M33 30Q28 14 48 14 66 10 70 28Z" />
      <path
        fill="#c9473a"
        d="M29 35Q26 25 50 23 74 25 71 35 70 41 64 39 50 34 36 39 30 41 29 35Z"
      />
      <path
        stroke-width=".9"
        d="M38 26Q35 31 37 38M48 24Q45 30 47 36M58 24Q55 30 57 36M66 27Q63 32 65 38"
      />
      <g fill={GOLD}>
        <circle cx="50" cy="88" r="6.5" />
        <circle cx="50" cy="88" r="3.4" stroke-width=".8" />
      </g>
    </>
  ),
  monk: () => (
    <>
      <path fill="#8a6240" d={SHOULDERS} />
      <path fill="#6b482c" d="M31 56Q20 68 25 77 36 88 50 89 64 88 75 77 80 68 69 56Z" />
      <path fill="#3f2a19" d="M35 58Q32 72 50 81 68 72 65 58Z" />
      <path fill={SKIN} d="M35 45Q30 44 32 51 33 55 37 54M65 45Q70 44 68 51 67 55 63 54" />
      <Face>
        <Smile />
      </Face>
      <path fill={SKIN} d="M35 36Q36 21 50 21T65 36Z" />
      <path fill="#6b4423" d="M33 46Q30 34 36 29 50 35 64 29 70 34 67 46L63 38Q50 41 37 38Z" />
      <path stroke={IVORY} stroke-width="1.4" d="M43 25Q46 23.5 49 23.5" />
      <path fill={GOLD} stroke-width="1" d="M48 84H52V88H56V92H52V100H48V92H44V88H48Z" />
    </>
  ),
  peasant: () => (
    <>
      <path fill="#e8dab6" d={SHOULDERS} />
      <path fill="#8a5a30" d="M29 73 39 70 46 88V102H27ZM71 73 61 70 54 88V102H73Z" />
      <path stroke-width="1" d="M46 90 54 94M54 90 46 94M46 96 54 100M54 96 46 100" />
      <path fill="#b9702c" d="M34 36Q29 48 31 57L35 54 37 59H63L65 54 69 57Q71 48 66 36Z" />
      <Face skin="#e5b283">
        <Smile />
      </Face>
      <path fill="#c0432e" d="M40 68Q50 75 60 68L61 73 52 79 55 85 50 83 45 85 48 79 39 73Z" />
      <path
        fill="#e2bd5c"
        d="M16 39Q26 28 36 27H64Q74 28 84 39 72 43 63 38 50 35 37 38 28 43 16 39Z"
      />
      <path fill="#edcd72" d="M35 29Q35 13 50 13T65 29Q50 33 35 29Z" />
      <path fill="#a23c28" d="M35.5 25Q50 29 64.5 25L65 29Q50 33 35 29Z" />
      <path
        stroke-width=".7"
        d="M24 38 30 32M31 38 35 33M76 38 70 32M69 38 65 33M44 16 42 24M50 15V25M56 16 58 24"
      />
      <path stroke-width="1.3" d="M80 102 83 70" />
      <path
        fill={GOLD}
        stroke-width=".9"
        d="M83 66Q80 60 85 55 88 61 83 66ZM83 72Q76 70 77 63 83 65 83 72ZM83 72Q90 71 90 64 84 65 83 72ZM82 79Q75 77 76 70 82 72 82 79ZM82 79Q89 78 89 71 83 72 82 79Z"
      />
    </>
  ),
  witch: () => (
    <>
      <path fill="#3a2b52" d={SHOULDERS} />
      <path
        fill="#c2532a"
        d="M34 36Q25 50 27 62 21 72 27 80 25 86 31 90 41 80 41 66H59Q59 80 69 90 75 86 73 80 79 72 73 62 75 50 66 36Z"
      />
      <Face skin="#f3dcc0">
        <path
          fill="#9c2b3a"
          stroke="#9c2b3a"
          stroke-width="1"
          d="M46 60Q51 61 55 58.5 52 64 46 60Z"
        />
        <path stroke-width="1" d="M39.5 46 42 46.500M60.5 46 58 46.5" />
      </Face>
      <path fill="#c2532a" d="M34 50Q33 36 40 34H60Q67 36 66 50 62 40 52 37 40 40 34 50Z" />
      <path fill="#2c2140" d="M15 37Q28 27 50 27T85 35Q72 42 50 37 28 43 15 37Z" />
      <path fill="#3a2b52" d="M35 30Q41 8 55 3L72 13 59 12Q61 22 65 30 50 35 35 30Z" />
      <path fill={GOLD} d="M36.5 25.500Q50 29 63 25.500L65 30Q50 35 35 30Z" />
      <circle cx="50" cy="93" r="10" fill="#a9e6d4" />
      <path stroke={IVORY} stroke-width="1.6" d="M44 91Q45 87 49 86.5" />
    </>
  ),
};

const RAYS = Array.from({ length: 8 }, (_, ray) => {
  const edge = (turn: number) => {
    const angle = (ray + turn) * Math.PI / 4;
    return `${Math.round(50 + 110 * Math.sin(angle))} ${Math.round(46 + 110 * Math.cos(angle))}`;
  };
  return `M50 46L${edge(-0.25)} ${edge(0.25)}Z`;
}).join("");

/** For use inside an SVG that clips it. */
export function Figure({ card }: { card: Card }) {
  const Painted = FIGURES[card];
  return (
    <>
      <rect x="-50" width="200" height="100" fill={TINTS[card]} />
      <path d={RAYS} fill={IVORY} opacity=".1" />
      <circle
        cx="50"
        cy="46"
        r="36"
        fill={IVORY}
        fill-opacity=".2"
        stroke={GOLD}
        stroke-width=".8"
      />
      <g fill="none" stroke={INK} stroke-width="1.4" stroke-linejoin="round" stroke-linecap="round">
        <Painted />
      </g>
    </>
  );
}

export function Portrait({ card }: { card: Card }) {
  return (
    <svg
      class="rattus-portrait"
      viewBox="0 0 100 100"
      preserveAspectRatio="xMidYMid slice"
      aria-hidden="true"
    >
      <Figure card={card} />
    </svg>
  );
}
