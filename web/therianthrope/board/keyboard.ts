import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTyping } from "../../shell/kit/index.ts";

const NEXT = [".duel-target", ".duel-playable", "[data-move]"];

/**
 * Takes a keyboard player's focus to what can be done next: to the targets of a card that was
 * picked up, and away from a button that has gone.
 */
export function useFocusOnNext(board: RefObject<HTMLElement | null>, card: string | null): void {
  const typing = useTyping();
  const lastCard = useRef(card);
  useLayoutEffect(() => {
    const picked = card !== null && card !== lastCard.current;
    lastCard.current = card;
    if (!typing.current || board.current!.querySelector("[data-confirm]")) return;
    if (picked || document.activeElement === document.body) {
      NEXT.map((selector) => board.current!.querySelector<HTMLElement>(selector)).find(Boolean)
        ?.focus();
    }
  });
}
