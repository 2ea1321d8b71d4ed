/** What regions, faces, symbols and cards are called. */

import { pick } from "../shell/kit/language.ts";
import type { Face } from "./set.ts";
import { say } from "./texts/index.ts";
import { type Card, CLASS_OF, type FaceSymbol, type RattusSet } from "./wire.ts";

export function regionName(set: RattusSet, region: string): string {
  const { en, ja } = set.regions[region];
  return pick({ en, ja }) || region;
}

export const faceText = ({ limit, symbols }: Face): string =>
  say.terms.face({ limit, symbols: symbols.map((symbol) => say.symbols[symbol]) });

export const cardNames = (cards: readonly Card[]): string[] =>
  cards.map((card) => say.cards[card].name);

/** Whom it hits, with these cards in play. */
export function symbolMeaning(symbol: FaceSymbol, inPlay: Card[]): string {
  if (symbol === "all" || symbol === "majority") return say.aboutToken[symbol];
  const cards = cardNames(inPlay.filter((card) => CLASS_OF[card] === symbol));
  if (cards.length > 1) return say.aboutToken.holders({ cards });
  return cards.length ? say.aboutToken.holder({ card: cards[0] }) : say.aboutToken.noCard;
}

type Topic =
  | "place"
  | "limit"
  | "neutral"
  | "loss"
  | "plague"
  | "spread"
  | "lastTurn"
  | "final"
  | "notebook";

/** What these cards add to a general statement of the rules. */
export const amendments = (topic: Topic, cards: Card[]): string[] =>
  cards.flatMap((card) => {
    const words: { name: string; amends?: Partial<Record<Topic, string>> } = say.cards[card];
    return words.amends?.[topic] ?? [];
  });

/** Each seat that has some of these cubes, with how many. */
export const cubesBySeat = (counts: number[], names: string[]): string[] =>
  counts.flatMap((count, seat) => count ? [say.terms.seatCubes({ who: names[seat], count })] : []);

/** Those of the sentences that are there, in a row. */
export const paragraph = (...sentences: (string | false | null | undefined)[]): string =>
  say.paragraph({ sentences: sentences.flatMap((sentence) => sentence || []) });

/** A line of the log about cubes that moved, and the potions that went with them. */
export const withPotions = (line: string, count = 0): string =>
  paragraph(line, count > 0 && say.cards.wizard.carriedLog({ count }));
