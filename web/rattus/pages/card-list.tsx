/** Class cards with their whole text, for the rules and for choosing. */

import { Emblem } from "../art/emblems.tsx";
import { Portrait } from "../art/portraits.tsx";
import { CARDS, isBase } from "../cards/index.ts";
import { say } from "../texts/index.ts";
import { type Card, FAN_SOURCED } from "../wire.ts";
import { guide } from "./texts/index.ts";

const EXTENTS = ["wholly", "partly"] as const;

export function CardText({ card }: { card: Card }) {
  const { symbol } = CARDS[card];
  const extent = EXTENTS.find((extent) => FAN_SOURCED[extent].some((each) => each === card));
  return (
    <>
      <span class="rattus-picture">
        <Portrait card={CARDS[card]} />
      </span>
      <span>
        <b>
          <Emblem symbol={symbol} /> {say.cards[card].name}{" "}
          {!isBase(card) && (
            <span class="chip">{guide.mix.ofClass({ symbol: say.symbols[symbol] })}</span>
          )}
        </b>{" "}
        {say.cards[card].ability}
        {extent && <small>{guide.mix[extent]}</small>}
      </span>
    </>
  );
}

export const Sources = () => <p class="small muted">{guide.mix.sources}</p>;

export function CardList({ cards }: { cards: Card[] }) {
  return (
    <>
      <ul class="rattus-legend">
        {cards.map((card) => (
          <li key={card}>
            <CardText card={card} />
          </li>
        ))}
      </ul>
      {!cards.every(isBase) && <Sources />}
    </>
  );
}
