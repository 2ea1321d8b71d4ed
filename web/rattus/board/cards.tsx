/** The class cards, each with its holder. */

import { seatClass, SeatMark } from "../../shell/kit/index.ts";
import { Emblem } from "../art/emblems.tsx";
import { Portrait } from "../art/portraits.tsx";
import { CARDS, cardsInPlay } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import type { Choice } from "../play/choice.ts";
import { concerns } from "../play/events.ts";
import { explainCard } from "../play/explain.ts";
import { say } from "../texts/index.ts";
import type { Card } from "../wire.ts";
import { Crowd } from "./region.tsx";
import { tapAttributes } from "./use-choice.ts";

function CardButton({ card, board, choice }: { card: Card; board: Board; choice: Choice }) {
  const { view, names, seat, showing } = board;
  const holder = view.cards[card] ?? null;
  const offered = choice.offers(`card:${card}`);
  const own = holder !== null && holder === seat;
  const inUse = choice.card === card;
  const used = !inUse && view.abilities[card] === "used";
  const cubes = CARDS[card].cubes?.(view);
  const badge = used ? say.card.used : offered && (own ? say.card.use : say.buttons.take);
  const classes = [
    "rattus-card",
    holder !== null && seatClass(holder),
    own && "rattus-own",
    used && "rattus-used",
  ];
  return (
    <button
      {...tapAttributes(choice, `card:${card}`, classes.filter(Boolean).join(" "))}
      data-anchor={`card:${card}`}
      data-chosen={inUse || showing && concerns(showing, card) ? "" : undefined}
      onClick={() =>
        offered ? choice.tap(`card:${card}`) : board.explain(...explainCard(card, board))}
    >
      <span class="rattus-picture">
        <Portrait card={CARDS[card]} />
        <Emblem symbol={CARDS[card].symbol} />
      </span>
      {cubes?.some(Boolean) && (
        <>
          <Crowd counts={cubes} />
          <span class="visually-hidden">{CARDS[card].status?.(board)}</span>
        </>
      )}
      <span class="rattus-title">{say.cards[card].name}</span>
      <span class="rattus-ability">{say.cards[card].brief}</span>
      {holder === null
        ? <span class="rattus-holder rattus-free">{say.card.free}</span>
        : (
          <span class="rattus-holder">
            <SeatMark seat={holder} />
            <bdi>{own ? say.card.you : names[holder]}</bdi>
          </span>
        )}
      {badge && <span class="rattus-badge">{badge}</span>}
    </button>
  );
}

export function Cards({ board, choice }: { board: Board; choice: Choice }) {
  return (
    <div class="rattus-cards" role="group" aria-label={say.terms.classCards}>
      {cardsInPlay(board.view).map((card) => (
        <CardButton key={card} card={card} board={board} choice={choice} />
      ))}
    </div>
  );
}
