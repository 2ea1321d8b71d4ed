/** The seats, the supply and the palace. */

import { seatClass, SeatMark } from "../../shell/kit/index.ts";
import { Emblem } from "../art/emblems.tsx";
import { Palace } from "../art/scenery.tsx";
import { Token } from "../art/tokens.tsx";
import { CARDS, cardsInPlay } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import { explainPalace, explainSeat, explainSupply } from "../play/explain.ts";
import { say } from "../texts/index.ts";
import { Notebook } from "./notebook.tsx";
import { Crowd } from "./region.tsx";

/** With this few tokens left, the end is two or three turns away. */
const LOW_SUPPLY = 4;

export function Seats({ board }: { board: Board }) {
  const { view, names, notebook } = board;
  return (
    <div class="rattus-seats" role="group" aria-label={say.terms.players}>
      {view.scores.map((score, seat) => (
        <button
          key={seat}
          type="button"
          class={`rattus-seat ${seatClass(seat)}`}
          data-anchor={`seat:${seat}`}
          aria-current={seat === view.to_move}
          onClick={() => board.explain(...explainSeat(seat, board))}
        >
          <span class="rattus-who">
            <SeatMark seat={seat} />
            <bdi>{names[seat]}</bdi>
            {seat === board.seat && <small>{say.seat.you}</small>}
          </span>
          <b class="rattus-score">{score}</b>
          {notebook
            ? (
              <span class="rattus-prospect rattus-odds">
                →{notebook.expected_scores[seat].toFixed(1)}
              </span>
            )
            : <span class="rattus-prospect">{say.seat.alive}</span>}
          <span class="rattus-reserve">
            {say.seat.reserve({ count: view.reserve[seat] })}
          </span>
          <span class="rattus-holdings">
            {cardsInPlay(view).map((card) =>
              view.cards[card] === seat && <Emblem key={card} symbol={CARDS[card].symbol} />
            )}
          </span>
        </button>
      ))}
      {notebook && <Notebook board={board} notebook={notebook} />}
    </div>
  );
}

export function SupplyAndPalace({ board }: { board: Board }) {
  const { supply, palace } = board.view;
  return (
    <div class="rattus-corner">
      <button
        type="button"
        class={supply <= LOW_SUPPLY ? "rattus-supply rattus-low" : "rattus-supply"}
        data-anchor="supply"
        onClick={() => board.explain(...explainSupply(board))}
      >
        <Token face={null} />
        <b>{supply}</b>
        <small>{say.terms.supply}</small>
      </button>
      {"king" in board.view.cards && (
        <button
          type="button"
          class="rattus-palace"
          data-anchor="palace"
          onClick={() => board.explain(...explainPalace(board))}
        >
          <Palace />
          <small>{say.terms.palace}</small>
          {palace.some(Boolean) && <Crowd counts={palace} />}
        </button>
      )}
    </div>
  );
}
