/** A token is turned: the head count against its limit, and whom each symbol hits. */

import { SeatMark } from "../../shell/kit/index.ts";
import { Emblem } from "../art/emblems.tsx";
import { Piece } from "../art/pieces.tsx";
import { Token } from "../art/tokens.tsx";
import { cubesBefore } from "../play/events.ts";
import { say } from "../texts/index.ts";
import type { Hit, Reveal } from "../wire.ts";

function Victims({ hit: { seats, shielded = [] }, names }: { hit: Hit; names: string[] }) {
  const all = [...seats, ...shielded];
  if (!all.length) return <span class="muted">{say.reveal.nobody}</span>;
  const marks = (some: number[]) => some.map((seat) => <SeatMark key={seat} seat={seat} />);
  const name = all.length === 1 && <bdi>{names[all[0]]}</bdi>;
  return (
    <>
      {seats.length > 0 && (
        <>
          {marks(seats)}
          {name}
          <b>−1</b>
        </>
      )}
      {shielded.length > 0 && (
        <>
          {marks(shielded)}
          {name}
          <Piece kind="potion" />
          <b>−1</b>
        </>
      )}
    </>
  );
}

interface OutbreakProps {
  event: Reveal;
  original: boolean;
  names: string[];
}

export function Outbreak({ event, original, names }: OutbreakProps) {
  const { neutral, nuns, limit, outbreak, hits } = event;
  return (
    <div class={outbreak ? "rattus-outbreak rattus-deadly" : "rattus-outbreak"}>
      <span class="rattus-flip">
        <Token face={event} />
        <Token face={null} original={original} />
      </span>
      <div class="rattus-verdict">
        <p class="rattus-scales">
          <span>
            <b>
              {cubesBefore(event)}
              {neutral > 0 && `+${neutral}`}
              {!!nuns && (
                <>
                  −{nuns}
                  <Piece kind="nun" />
                </>
              )}
            </b>
            {say.reveal.cubes}
          </span>
          <b>{outbreak ? "≥" : "<"}</b>
          <span>
            <b>{limit}</b>
            {say.reveal.limit}
          </span>
        </p>
        <strong>{outbreak ? say.reveal.outbreak : say.reveal.spared}</strong>
      </div>
      {hits.length > 0 && (
        <ul class={hits.length > 4 ? "rattus-hits rattus-many" : "rattus-hits"}>
          {hits.map((hit, index) => (
            <li key={index} style={{ "--order": Math.min(index, 6) }}>
              <Emblem symbol={hit.symbol} />
              <span>{hit.card ? say.cards[hit.card].name : say.symbols[hit.symbol]}</span>
              <Victims hit={hit} names={names} />
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
