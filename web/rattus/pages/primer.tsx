/** The game in five pictures, each 160 × 120. */

import type { ComponentChildren } from "preact";
import type { GamePage } from "../../shell/game.ts";
import { SeatShape } from "../../shell/kit/index.ts";
import type { Setup } from "../../shell/protocol.ts";
import { Seal } from "../art/emblems.tsx";
import { Doctor } from "../art/figures.tsx";
import { Glass } from "../art/portraits.tsx";
import { Castle } from "../art/scenery.tsx";
import { Back, Front } from "../art/tokens.tsx";
import { CARDS } from "../cards/index.ts";
import { outline, pairs, roughen } from "../map/geometry.ts";
import { cardsOf } from "../mix.ts";
import { parseFace } from "../set.ts";
import type { Card } from "../wire.ts";
import { guide } from "./texts/index.ts";

const SHORE = outline(
  roughen(
    pairs([8, 30, 40, 10, 84, 16, 128, 8, 154, 36, 150, 84, 126, 112, 76, 106, 30, 112, 6, 80]),
  ),
);

function Scene({ children }: { children: ComponentChildren }) {
  return (
    <svg class="rattus-chart rattus-scene" viewBox="0 0 160 120" aria-hidden="true">
      <path class="rattus-shore" d={SHORE} />
      {children}
    </svg>
  );
}

function Put(
  { x, y, scale, children }: { x: number; y: number; scale: number; children: ComponentChildren },
) {
  return <g transform={`translate(${x} ${y}) scale(${scale})`}>{children}</g>;
}

const Rat = ({ x, y }: { x: number; y: number }) => (
  <Put x={x} y={y} scale={0.27}>
    <Back />
  </Put>
);

function Arrow({ x, y, turn = 0 }: { x: number; y: number; turn?: number }) {
  return (
    <path
      class="rattus-arrow"
      transform={`translate(${x} ${y}) rotate(${turn})`}
      d="M-9 0H9M3-6 9 0 3 6"
    />
  );
}

function TiltedCard({ card, x, turn }: { card: Card; x: number; turn: number }) {
  return (
    <g transform={`translate(${x} 58) rotate(${turn})`}>
      <rect class="rattus-mount" x="-24" y="-34" width="48" height="68" rx="4" />
      <svg x="-21" y="-31" width="42" height="48" viewBox="6 0 88 100">
        <Glass card={CARDS[card]} />
      </svg>
      <Put x={0} y={21} scale={0.85}>
        <Seal symbol={CARDS[card].symbol} />
      </Put>
    </g>
  );
}

/** Three of the table's cards, if they are known and not the base six. */
function fan({ cards }: Setup["options"]): Card[] {
  const six = cards ? cardsOf(cards) : null;
  return six ? [six[0], six[5], six[3]] : ["witch", "knight", "king"];
}

export const primer: GamePage["primer"] = ({ options }) => [
  {
    Picture: () => (
      <Scene>
        {[48, 80, 112].map((x) => (
          <g key={x}>
            <Rat x={x} y={35} />
            <Arrow x={x} y={62} turn={90} />
            <SeatShape seat={0} x={x} y={87} />
          </g>
        ))}
      </Scene>
    ),
    text: () => guide.primer.place,
  },
  {
    Picture: () => (
      <Scene>
        {fan(options).map((card, index) => {
          const side = [-1, 1, 0][index];
          return <TiltedCard key={card} card={card} x={80 + 40 * side} turn={10 * side} />;
        })}
      </Scene>
    ),
    text: () => guide.primer.cards,
  },
  {
    Picture: () => (
      <Scene>
        <Arrow x={24} y={62} />
        <Put x={36} y={24} scale={0.8}>
          <Doctor />
        </Put>
        <Arrow x={98} y={48} turn={-25} />
        <Arrow x={98} y={76} turn={25} />
        <Rat x={126} y={37} />
        <Rat x={126} y={86} />
      </Scene>
    ),
    text: () => guide.primer.plague,
  },
  {
    Picture: () => (
      <Scene>
        <SeatShape seat={1} x={38} y={47} size={28} label={3} />
        <SeatShape seat={0} x={38} y={78} size={28} label={1} />
        <text class="rattus-sign" x="69" y="70">≥</text>
        <Put x={113} y={61} scale={0.62}>
          <Front face={parseFace("4 majority king")} />
        </Put>
      </Scene>
    ),
    text: () => guide.primer.reveal,
  },
  {
    Picture: () => (
      <Scene>
        <Put x={53} y={17} scale={0.9}>
          <Castle />
        </Put>
        <SeatShape seat={1} x={44} y={88} size={24} label={9} />
        <SeatShape seat={0} x={80} y={86} size={33} label={12} />
        <SeatShape seat={2} x={116} y={88} size={24} label={7} />
      </Scene>
    ),
    text: () => guide.primer.end,
  },
];
