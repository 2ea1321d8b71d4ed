/** Every kind of event: the cards', and those that need no card. */

import { type CardEventType, CARDS } from "../cards/index.ts";
import {
  type EventKind,
  type EventKinds,
  type Flight,
  fromReserve,
  type Table,
} from "../cards/kinds.ts";
import { cardNames, faceText, paragraph, regionName } from "../names.ts";
import { total } from "../sight.ts";
import { say } from "../texts/index.ts";
import type { Card, RattusEvent, Reveal } from "../wire.ts";
import { finalReason, victory } from "./outcome.ts";

function damage(event: Reveal, names: string[]): string {
  const { neutral, nuns = 0, outbreak, lost, potions_lost = [] } = event;
  const count = { heads: nuns ? cubesBefore(event) + neutral : event.heads, neutral, nuns };
  if (!outbreak) return say.log.underLimit(count);
  const [losses, potions] = [lost, potions_lost].map((counts) =>
    counts.flatMap((count, seat) => count ? [{ who: names[seat], count }] : [])
  );
  return paragraph(
    losses.length
      ? say.log.outbreak({ ...count, losses })
      : say.log[potions.length ? "shieldedOutbreak" : "harmlessOutbreak"](count),
    potions.length > 0 && say.cards.wizard.spentLog({ losses: potions }),
  );
}

export const cubesBefore = ({ cubes, lost }: Reveal): number => total(cubes) + total(lost);

const placing: EventKind<{ seat: number; region: string | null; count: number }> = {
  describe: ({ region, count }, { who, nameOf }) =>
    region === null
      ? say.log.placeNone({ who })
      : say.log.place({ who, where: nameOf(region), count }),
  flights: ({ seat, region, count }) => region === null ? [] : [fromReserve(seat, region, count)],
};

const WITHOUT_A_CARD: Required<Omit<EventKinds, CardEventType>> = {
  settle: { ...placing, duration: 550 },
  turn: { describe: ({ turn }, { who }) => say.log.turn({ who, turn }) },
  take: {
    describe({ card, from }, { who, names }) {
      const taken = { who, card: say.cards[card].name };
      return from === null
        ? say.log.take(taken)
        : say.log.takeFrom({ ...taken, holder: names[from] });
    },
    duration: 700,
    flights: (
      { seat, card },
    ) => [{ from: `card:${card}`, to: `seat:${seat}`, piece: { emblem: CARDS[card].symbol } }],
  },
  place: { ...placing, duration: 600 },
  plague: {
    describe: ({ from, to, neutral, cards = [] }, { who, nameOf }) =>
      paragraph(
        say.log[from === to ? "plagueStays" : "plague"]({ who, where: nameOf(to) }),
        cards.some((card) => card !== "knight") &&
          say.log.cardsUsed({ who, cards: cardNames(cards) }),
        neutral > 0 && say.log.neutral,
      ),
    duration: 750,
  },
  spread: {
    describe: ({ region, soldier, spare }, { who, nameOf }) =>
      paragraph(
        (soldier ? say.cards.soldier.log : say.log.spread)({ who, where: nameOf(region) }),
        spare && say.cards.soldier.spareLog,
      ),
    duration: 550,
    flights: ({ region }) => [{ from: "supply", to: `region:${region}`, piece: "rat" }],
  },
  reveal: {
    describe: (event, { nameOf, names }) =>
      paragraph(
        say.log.reveal({ where: nameOf(event.region), face: faceText(event) }),
        damage(event, names),
      ),
    duration({ seat, outbreak, hits }) {
      // The last outbreak turns many tokens in a row.
      const pause = seat === null ? 1200 : 1700;
      return outbreak ? pause + 600 + 150 * Math.min(hits.length, 7) : pause;
    },
    spots: ({ region, slot }) => [{ region, slot }],
  },
  pass: {
    describe: ({ card }, { who }) =>
      say.cards[card as "mayor" | "serf" | "soldier"].passLog({ who }),
    duration: 400,
  },
  final: {
    describe: (event, { names }) => paragraph(finalReason(event, names), say.log.finalRound),
    duration: 2000,
  },
  go: { describe: (_, { who }) => say.log.go({ who }) },
  done: {},
  last_outbreak: { describe: () => say.log.lastOutbreak, duration: 1500 },
  over: { describe: victory },
  resign: { describe: (_, { who }) => say.log.resign({ who }) },
};

const KINDS: Record<RattusEvent["type"], EventKind<RattusEvent>> = Object.assign(
  {},
  WITHOUT_A_CARD,
  ...Object.values(CARDS).map((card) => card.events),
);

export function describe(event: RattusEvent, table: Table): string | null {
  const who = "seat" in event && event.seat !== null ? table.names[event.seat] : "";
  const nameOf = (region: string) => regionName(table.setup.set, region);
  return KINDS[event.type].describe?.(event, { ...table, who, nameOf }) ?? null;
}

export function duration(event: RattusEvent): number {
  const { duration = 0 } = KINDS[event.type];
  return typeof duration === "number" ? duration : duration(event);
}

export const flightsOf = (event: RattusEvent): Flight[] => KINDS[event.type].flights?.(event) ?? [];

export const spotsOf = (event: RattusEvent | null) =>
  (event && KINDS[event.type].spots?.(event)) ?? [];

/** Whether the event is this card's doing, or its symbol's. */
export function concerns(event: RattusEvent, card: Card): boolean {
  if (event.type === "take" || event.type === "pass") return event.card === card;
  if (event.type === "plague" && event.cards?.includes(card)) return true;
  if (event.type !== "reveal") {
    return event.type in CARDS[card].events || !!CARDS[card].causes?.(event);
  }
  return event.hits.some((hit) =>
    (hit.card ?? hit.symbol) === card && hit.seats.length + (hit.shielded?.length ?? 0) > 0
  );
}
