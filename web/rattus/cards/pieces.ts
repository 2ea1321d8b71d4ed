/** What the Bishop, the Nun and the Emperor share: each places a piece, or moves one. */

import { endsOf } from "../sight.ts";
import { say } from "../texts/index.ts";
import type { RattusEvent } from "../wire.ts";
import type { EventKind, MoveKind, NameOf, Tap } from "./kinds.ts";

const PIECES = { bishop: "bishop", nun: "nun", emperor: "wall" } as const;
type Placer = keyof typeof PIECES;

/** A place is a region, or for a wall a link. */
function placeName(place: string, nameOf: NameOf): string {
  const [one, other] = endsOf(place).map(nameOf);
  return other ? say.cards.emperor.link({ one, other }) : one;
}

/**
 * The goal is tapped first, since a tap on a region that has a piece could mean either end of a move.
 * A link is too short for a finger, so its two regions stand for it.
 */
export function pieceMoves(card: Placer): MoveKind[] {
  const way = (
    regions: string[],
  ): (Tap | "option")[] => [
    `card:${card}`,
    ...regions.map((region): Tap => `region:${region}`),
    "option",
  ];
  const tapping: Pick<MoveKind, "taps" | "otherWays"> = {
    taps: ([, to]) => way(endsOf(to)),
    otherWays: ([, to]) => card === "emperor" ? [way(endsOf(to).reverse())] : [],
  };
  return [{
    ...tapping,
    form: new RegExp(`^${card} none `),
    describe: ([, to], nameOf) => say.cards[card].placeMove({ to: placeName(to, nameOf) }),
    button: () => say.cards[card].newButton,
    skipsLoneOption: true,
  }, {
    ...tapping,
    form: new RegExp(`^${card} `),
    describe: ([from, to], nameOf) =>
      say.cards[card].move({ from: placeName(from, nameOf), to: placeName(to, nameOf) }),
    button: ([from], _, nameOf) =>
      card === "emperor" ? placeName(from, nameOf) : say.buttons.moveFrom({ where: nameOf(from) }),
  }];
}

export function pieceEvent(card: Placer): EventKind<RattusEvent & { type: Placer }> {
  const anchor = (place: string) => `${card === "emperor" ? "link" : "region"}:${place}`;
  return {
    describe({ from, to }, { who, nameOf }) {
      const arrival = { who, to: placeName(to, nameOf) };
      return from === null
        ? say.cards[card].placeLog(arrival)
        : say.cards[card].log({ ...arrival, from: placeName(from, nameOf) });
    },
    duration: 700,
    flights: (
      { from, to },
    ) => [{
      from: from === null ? `card:${card}` : anchor(from),
      to: anchor(to),
      piece: PIECES[card],
    }],
  };
}
