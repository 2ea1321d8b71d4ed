/** The class cards. A new one is a file here, a line below, and its entries in texts/cards. */

import type { Likeness } from "../art/portraits.tsx";
import { type Card, CLASS_OF, type RattusView } from "../wire.ts";
import { baker } from "./baker.tsx";
import { bishop } from "./bishop.tsx";
import { courier } from "./courier.tsx";
import { crusader } from "./crusader.tsx";
import { emperor } from "./emperor.tsx";
import type { ClassCard } from "./kinds.ts";
import { king } from "./king.tsx";
import { knight } from "./knight.tsx";
import { mayor } from "./mayor.tsx";
import { merchant } from "./merchant.tsx";
import { monk } from "./monk.tsx";
import { nun } from "./nun.tsx";
import { peasant } from "./peasant.tsx";
import { piper } from "./piper.tsx";
import { queen } from "./queen.tsx";
import { serf } from "./serf.tsx";
import { soldier } from "./soldier.tsx";
import { witch } from "./witch.tsx";
import { wizard } from "./wizard.tsx";

/** In the order in which they are laid out: a class a line. */
// deno-fmt-ignore
const entries = {
  peasant, baker, serf,
  merchant, courier, mayor,
  monk, bishop, nun,
  knight, crusader, soldier,
  witch, piper, wizard,
  king, emperor, queen,
} satisfies Record<Card, ClassCard>;

export const CARD_IDS = Object.keys(entries) as Card[];
export const CARDS = Object.fromEntries(
  CARD_IDS.map((
    card,
  ): [Card, ClassCard & Likeness] => [card, { ...entries[card], symbol: CLASS_OF[card] }]),
) as Record<Card, ClassCard & Likeness>;

/** The types of event that some card tells of. */
export type CardEventType = { [C in Card]: keyof typeof entries[C]["events"] }[Card];

export const isCard = (name: string): name is Card => Object.hasOwn(CARDS, name);

export const isBase = (card: Card): boolean => CLASS_OF[card] === card;

export const cardsInPlay = (view: RattusView) => CARD_IDS.filter((card) => card in view.cards);
