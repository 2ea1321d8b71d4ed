/** What a tapped thing is, and why it cannot be used now. */

import { listed } from "../../shell/kit/language.ts";
import { CARDS, cardsInPlay, isBase } from "../cards/index.ts";
import type { Board } from "../cards/kinds.ts";
import { amendments, cubesBySeat, paragraph, symbolMeaning } from "../names.ts";
import type { Face } from "../set.ts";
import { neutralIn } from "../sight.ts";
import { say } from "../texts/index.ts";
import type { Card, Trace } from "../wire.ts";

type Explanation = [title: string, text: string];

function howToTake({ view, moves }: Board): string {
  if (view.last_seat !== null) return say.aboutCard.noTakingInFinal;
  return moves.length && view.used.includes("take")
    ? say.aboutCard.alreadyTook
    : say.aboutCard.takeInTurn;
}

function howToUse(card: Card, board: Board): string {
  const { view, seat, moves, events } = board;
  const finished = view.last_seat === seat ||
    events.some((event) => event.type === "done" && event.seat === seat);
  const later = finished ? say.aboutCard.noTurnLeft : say.aboutCard.useInTurn;
  return {
    ready: moves.length && CARDS[card].howToUse?.(board) || later,
    not_held: later,
    not_your_turn: later,
    not_now: say.aboutCard.notNow,
    used: say.aboutCard.used,
    place_first: say.aboutCard.placeFirst,
    no_target: say.aboutCard.noTarget,
    later: moves.length && CARDS[card].howToUse?.(board) || say.aboutCard.later,
    area_not_largest: say.aboutCard.areaNotLargest,
  }[view.abilities[card]!];
}

export function explainCard(card: Card, board: Board): Explanation {
  const { view, seat, names } = board;
  const holder = view.cards[card] ?? null;
  const playing = seat !== null && view.phase !== "over";
  const standing = playing && holder === seat ? howToUse(card, board) : paragraph(
    holder === null ? say.aboutCard.free : say.aboutCard.heldBy({ who: names[holder] }),
    playing && howToTake(board),
  );
  const { name, ability } = say.cards[card];
  const text = paragraph(
    standing,
    ability,
    ...view.last_seat === null ? [] : amendments("final", [card]),
    CARDS[card].status?.(board),
    isBase(card)
      ? say.aboutCard.risk
      : say.aboutCard.riskOfClass({ symbol: say.symbols[CARDS[card].symbol] }),
  );
  return [name, text];
}

const explainFace = ({ limit, symbols }: Face, cards: Card[]): string =>
  paragraph(
    say.aboutToken.limit({ count: limit }),
    ...amendments("limit", cards),
    ...symbols.map((symbol) =>
      say.aboutToken.symbol({ name: say.symbols[symbol], meaning: symbolMeaning(symbol, cards) })
    ),
    ...amendments("loss", cards),
  );

export const explainToken = (
  face: Face | null,
  trace: Trace,
  { view, names }: Board,
): Explanation => [
  say.terms.ratToken,
  paragraph(
    face
      ? explainFace(face, cardsInPlay(view))
      : paragraph(say.aboutToken.hidden, ...amendments("limit", cardsInPlay(view))),
    trace.original && say.aboutToken.starting,
    trace.spare !== undefined && say.cards.soldier.spare,
    trace.shown ? say.cards.crusader.shown : trace.seen_by.length > 0 &&
      say.aboutToken.seenBy({ names: trace.seen_by.map((seat) => names[seat]) }),
  ),
];

export const explainPlague = ({ view }: Board): Explanation => [
  say.terms.plaguePiece,
  paragraph(
    say.about.plague,
    ...amendments("plague", cardsInPlay(view)),
    neutralIn(view.plague, view) > 0 && say.about.neutral,
  ),
];

export const explainSupply = ({ view }: Board): Explanation => [
  say.terms.supply,
  say.about.supply({ count: view.supply }),
];

export const explainPalace = ({ view, names }: Board): Explanation => [
  say.terms.palace,
  paragraph(say.about.palace, listed(cubesBySeat(view.palace, names))),
];

export const explainSeat = (seat: number, { view, names, notebook }: Board): Explanation => [
  names[seat],
  paragraph(
    say.about["king" in view.cards ? "scoreWithPalace" : "score"]({
      count: view.scores[seat],
      palace: view.palace[seat],
    }),
    say.about.reserve({ count: view.reserve[seat] }),
    ...amendments("lastTurn", cardsInPlay(view)),
    notebook && say.about.expectedScore({ score: notebook.expected_scores[seat].toFixed(1) }),
  ),
];
