import type { Tip } from "../../shell/game.ts";
import { cardsInPlay } from "../cards/index.ts";
import { amendments, paragraph } from "../names.ts";
import { say } from "../texts/index.ts";
import type { RattusSet, RattusView } from "../wire.ts";

function topic({ phase, used }: RattusView, moves: string[]): keyof typeof say.tips | null {
  if (phase !== "actions") return phase in say.tips ? phase as keyof typeof say.tips : null;
  if (used.includes("take")) return "cards";
  if (moves.some((move) => /^place \S+ \d/.test(move))) return "place";
  return used.includes("place") ? "plague" : null;
}

function generalTip(view: RattusView, moves: string[]): Tip | null {
  const id = topic(view, moves);
  const more = id === "reveal" ? amendments("limit", cardsInPlay(view)) : [];
  return id && { id: `rattus-${id}`, text: paragraph(say.tips[id], ...more) };
}

/** A card is met when someone holds it. One's own comes before what is to be done, a rival's after. */
export function tip(
  view: RattusView,
  moves: string[],
  _: RattusSet,
  isNew: (id: string) => boolean,
): Tip | null {
  if (!moves.length) return null;
  const held = (own: boolean) =>
    cardsInPlay(view).flatMap((card) => {
      const [holder, words] = [view.cards[card], say.cards[card]];
      const met = holder !== null && (holder === view.seat) === own;
      return met && "tip" in words ? { id: `rattus-${card}`, text: words.tip } : [];
    });
  const general = generalTip(view, moves);
  return [...held(true), general, ...held(false)].find((each) => each && isNew(each.id)) ?? general;
}
