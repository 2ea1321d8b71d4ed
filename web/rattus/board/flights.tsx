/** Pieces that cross the board while an event is shown, between elements with a `data-anchor`. */

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion, SeatMark } from "../../shell/kit/index.ts";
import { Emblem } from "../art/emblems.tsx";
import { Token } from "../art/tokens.tsx";
import type { RattusEvent } from "../wire.ts";

interface Route {
  from: string;
  to: string;
  piece: ComponentChildren;
}

function routes(event: RattusEvent): Route[] {
  const rat = <Token face={null} />;
  const cubes = (seat: number, count: number) => <SeatMark seat={seat} label={count} />;
  switch (event.type) {
    case "settle":
    case "place":
      return event.region
        ? [{
          from: `seat:${event.seat}`,
          to: `region:${event.region}`,
          piece: cubes(event.seat, event.count),
        }]
        : [];
    case "take":
      return [{
        from: `card:${event.card}`,
        to: `seat:${event.seat}`,
        piece: <Emblem symbol={event.card} />,
      }];
    case "king":
      return [{ from: `region:${event.region}`, to: "palace", piece: cubes(event.seat, 1) }];
    case "merchant":
      return [{
        from: `region:${event.from}`,
        to: `region:${event.to}`,
        piece: cubes(event.seat, event.count),
      }];
    case "monk":
      return [{ from: `region:${event.from}`, to: `region:${event.to}`, piece: rat }];
    case "spread":
      return [{ from: "supply", to: `region:${event.region}`, piece: rat }];
    case "swap": {
      const [from, to] = event.picks.map((spot) => `region:${spot.region}`);
      return [{ from, to, piece: rat }, { from: to, to: from, piece: rat }];
    }
    default:
      return [];
  }
}

function Flight({ from, to, piece }: Route) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const flyer = element.current!;
    const board = flyer.parentElement!;
    const origin = board.getBoundingClientRect();
    const [start, end] = [from, to].map((anchor) => {
      const { x, y, width, height } =
        board.querySelector(`[data-anchor="${anchor}"]`)?.getBoundingClientRect() ?? origin;
      return `${x + width / 2 - origin.x}px ${y + height / 2 - origin.y}px`;
    });
    flyer.animate(
      [{ translate: start, scale: 0.8 }, { scale: 1.5 }, { translate: end, scale: 1 }],
      { duration: reducedMotion() ? 0 : 480, easing: "ease-in-out", fill: "forwards" },
    );
  }, []);
  return <div ref={element} class="rattus-flight">{piece}</div>;
}

export function Flights({ event }: { event: RattusEvent }) {
  return (
    <>{routes(event).map((route, index) => <Flight key={`${event.n} ${index}`} {...route} />)}</>
  );
}
