/** Pieces that cross the board while an event is shown, between elements with a `data-anchor`. */

import { useLayoutEffect, useRef } from "preact/hooks";
import { reducedMotion, SeatMark } from "../../shell/kit/index.ts";
import { Emblem } from "../art/emblems.tsx";
import { Piece } from "../art/pieces.tsx";
import { Token } from "../art/tokens.tsx";
import type { Flight } from "../cards/kinds.ts";
import { flightsOf } from "../play/events.ts";
import type { RattusEvent } from "../wire.ts";

function Cargo({ piece }: Pick<Flight, "piece">) {
  if (piece === "rat") return <Token face={null} />;
  if (typeof piece === "string") return <Piece kind={piece} />;
  return "emblem" in piece
    ? <Emblem symbol={piece.emblem} />
    : <SeatMark seat={piece.seat} label={piece.cubes} />;
}

/** Those that go the same way follow each other: `place` is how many are ahead of this one. */
function Flyer({ from, to, piece, place }: Flight & { place: number }) {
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
      {
        duration: reducedMotion() ? 0 : 480,
        delay: reducedMotion() ? 0 : 120 * place,
        easing: "ease-in-out",
        fill: "both",
      },
    );
  }, []);
  return (
    <div ref={element} class="rattus-flight">
      <Cargo piece={piece} />
    </div>
  );
}

export function Flights({ event }: { event: RattusEvent }) {
  return (
    <>
      {flightsOf(event).map((flight, index, all) => (
        <Flyer
          key={`${event.n} ${index}`}
          {...flight}
          place={all.slice(0, index).filter(({ to }) => to === flight.to).length}
        />
      ))}
    </>
  );
}
